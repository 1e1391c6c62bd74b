// Core's types. They are hash-consed, so equal types have equal ids, and a type is a graph that
// may be exponentially smaller than its spelling: every walk must be memoised.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/arena.h"
#include "support/hash.h"
#include "support/store.h"
#include "support/symbol.h"

namespace simile::core {

enum class TypeId : std::uint32_t {};
enum class TyVarId : std::uint32_t {};
enum class TyNameId : std::uint32_t {};
enum class ConId : std::uint32_t {};

enum class TypeKind : std::uint8_t { Var, Named, Record, Arrow };

// A field that the kind does not use is unset.
struct Type {
  TypeKind kind;
  bool has_variables;
  TyVarId variable;  // A Var's variable. One that no declaration binds stands for unit.
  TyNameId name;     // The name that a Named type applies.
  // A Record's labels: the numerals in numeric order, and then the others in order of their text.
  std::span<const Symbol> labels;
  // A Named type's arguments, a Record's fields, or an Arrow's domain and range.
  std::span<const TypeId> operands;
};

enum class TyNameKind : std::uint8_t {
  Int,   // `bits` is 1 to 32, or 64.
  Word,  // `bits` is 1 to 32, or 64.
  Char,  // `bits` is 8, 16 or 32. A string is a vector of 8-bit characters.
  Real,  // `bits` is 32 or 64.
  IntInf,
  Array,
  Vector,
  Ref,
  Exn,
  Object,  // Any heap value, for the library's calls to the runtime.
  Datatype,
  Sealed,  // Made by `:>`; it stands for `hidden`.
};

// Whether a top level or a report may show the values of a type.
enum class Exposure : std::uint8_t {
  Open,
  Abstract,  // A signature or an `abstype` has hidden how they are made.
  Internal,  // A datatype of the library, which shares them between structures and so cannot seal
             // them.
};

struct TyName {
  Symbol name;
  TyNameKind kind;
  std::uint8_t bits = 0;
  // A datatype declared under type variables that it mentions takes them as further parameters,
  // so no other variable is free in its constructors.
  std::vector<TyVarId> parameters;
  std::vector<ConId> constructors;  // A Datatype's, in order of declaration.
  TypeId hidden = kNone<TypeId>;    // What a Sealed name stands for, over `parameters`.
  Exposure exposure = Exposure::Open;
};

struct Con {
  Symbol name;
  TyNameId datatype;
  std::uint32_t index;              // Its place in the datatype's `constructors`.
  TypeId argument = kNone<TypeId>;  // It is written over the datatype's `parameters`.
};

class Types {
 public:
  TypeId variable(TyVarId variable);
  TypeId named(TyNameId name, std::span<const TypeId> arguments = {});
  TypeId record(std::span<const Symbol> labels, std::span<const TypeId> fields);
  TypeId arrow(TypeId from, TypeId to);
  TyVarId new_variable() { return id_at<TyVarId>(variable_count_++); }

  const Type& operator[](TypeId id) const { return types_[id]; }
  std::uint32_t size() const { return types_.size(); }
  std::uint32_t variable_count() const { return variable_count_; }

  Store<TyNameId, TyName> names;
  Store<ConId, Con> constructors;

 private:
  TypeId intern(Type type);

  Arena arena_;
  Store<TypeId, Type> types_;
  HashIndex<TypeId> index_;
  std::uint32_t variable_count_ = 0;
};

}  // namespace simile::core
