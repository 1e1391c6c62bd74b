// Monomorphic types, and how their values are represented. A representation depends on the type
// alone, so code compiled apart agrees on it.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "front/core/core.h"
#include "middle/mono/self_containing.h"
#include "middle/ssa/program.h"
#include "support/symbol.h"

namespace simile::mono {

// Has no variables and no sealed names.
enum class Type : std::uint32_t {};

// A value is held in at most this many registers or fields, its leaves. A record with no more
// leaves than this is never an object: its leaves lie in whatever holds it.
inline constexpr std::size_t kMaxLeaves = 3;

template <class T>
class Few {
 public:
  using value_type = T;
  Few() = default;
  Few(T only) : items_{only}, size_(1) {}  // NOLINT(google-explicit-constructor)
  explicit Few(std::span<const T> items) {
    for (const T item : items) push_back(item);
  }
  void push_back(T item) { items_.at(size_++) = item; }
  std::size_t size() const { return size_; }
  const T* data() const { return items_.data(); }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }
  T operator[](std::size_t i) const { return items_[i]; }

 private:
  std::array<T, kMaxLeaves> items_{};
  std::uint8_t size_ = 0;
};

struct Representation {
  Few<ssa::Rep> leaves;
  // A leaf that is a pointer and never an immediate, so that a constructor can be hidden in it.
  std::optional<std::uint8_t> niche;
  std::uint8_t discriminator = 0;  // Of a datatype: the leaf that tells its constructors apart.
  // Its components' leaves, in order, if it is a record; otherwise its own.
  std::vector<ssa::Rep> fields;
  std::vector<std::uint32_t> offsets;  // Of a record's components in `fields`, and the end.
  bool is_boxed = false;               // It is a record that has too many leaves.
};

enum class ConKind : std::uint8_t {
  Nullary,  // `number` in the discriminator, and zero in any other leaf.
  Erased,   // Its argument: it is the datatype's only constructor.
  // The datatype's other constructors are nullary, and it is its argument's leaves:
  Transparent,  // just those, with the others hidden in their niche;
  Flagged,      // or those, and then a byte that counts the others.
  Boxed,        // An object of `layout`, tagged `number`, that holds its argument's fields.
};

struct ConRep {
  ConKind kind;
  std::uint32_t number = 0;
  Type argument = kNone<Type>;
  ssa::LayoutId layout = kNone<ssa::LayoutId>;
};

struct DatatypeShape {
  std::uint32_t nullary = 0;
  std::uint32_t unary = 0;
  // One constructor has an argument, and holding that directly cannot make a value infinite.
  bool may_be_unboxed = false;
  bool is_erased = false;
  std::vector<std::uint32_t> numbers;  // Each constructor's place among those of its arity.
};

class Types {
 public:
  Types(const core::Program& core, const Symbols& symbols, ssa::Program& program);
  void grow();  // Takes in what Core has gained.

  // Gives type variables a meaning for as long as it lives.
  class Instantiation {
   public:
    Instantiation(Types& types, std::span<const core::TyVarId> variables,
                  std::span<const Type> arguments);
    Instantiation(const Instantiation&) = delete;
    Instantiation& operator=(const Instantiation&) = delete;
    ~Instantiation();

   private:
    Types& types_;
    std::span<const core::TyVarId> variables_;
    std::vector<Type> outer_;
    std::uint32_t outer_epoch_;
  };

  Type of(core::TypeId type);
  Type meaning(core::TyVarId variable) const { return meanings_[variable]; }
  Type unit() const { return unit_; }
  Type key(std::span<const Type> arguments);  // Equal only for equal lists.

  const core::Type& operator[](Type type) const {
    return store_[id_at<core::TypeId>(index_of(type))];
  }
  Type operand(Type type, std::size_t i) const {
    return id_at<Type>(index_of((*this)[type].operands[i]));
  }
  std::size_t operand_count(Type type) const { return (*this)[type].operands.size(); }
  bool is_record(Type type) const { return (*this)[type].kind == core::TypeKind::Record; }
  bool is_tuple(Type record) const;
  std::size_t position_of(Symbol label, Type record, std::size_t guess = 0) const;
  const core::TyName& name(Type type) const { return core_.types.names[(*this)[type].name]; }
  bool is(Type type, core::TyNameKind kind) const {
    return (*this)[type].kind == core::TypeKind::Named && name(type).kind == kind;
  }
  bool is_bool(Type type) const {
    return is(type, core::TyNameKind::Datatype) && (*this)[type].name == core_.builtins.bool_name;
  }

  const Representation& representation(Type type);               // The reference stays valid.
  ConRep represent_constructor(Type datatype, core::ConId con);  // All but its layout.
  const DatatypeShape& shape(core::TyNameId datatype);
  ssa::Rep rep(Type type) { return representation(type).leaves[0]; }  // Of its first leaf.

  // classes.cpp: what SSA knows a type as. The references stay valid.
  const Few<ssa::Type>& leaves(Type type);
  const ssa::Types& fields(Type type);  // As Representation::fields.
  ssa::LayoutId box(Type record);
  ConRep constructor(Type datatype, core::ConId con);
  ConRep sole_unary(Type datatype) { return constructor(datatype, first_unary(datatype)); }
  ssa::LayoutId container(Type ref_or_sequence);
  ssa::LayoutId vector_of_numbers(ssa::Rep element);
  ssa::Type intinf() { return program_[vector_of_numbers(ssa::Rep::W64)].type().or_immediate(); }
  ssa::LayoutId exception_layout(Type argument);  // Its tag, then the argument's leaves.
  // An exception's tag holds its name and a description (abi/object.h), but only its address tells
  // it from others.
  ssa::LayoutId tag_layout(bool is_new);
  // A link in the chain of values that a top level shows: the next link, then the value's leaves.
  ssa::LayoutId shown_layout(Type type);

 private:
  struct Translation {
    Type type = kNone<Type>;
    std::uint32_t epoch = 0;
  };

  struct InSsa {
    std::optional<Few<ssa::Type>> leaves;
    std::optional<ssa::Types> fields;
    ssa::LayoutId layout = kNone<ssa::LayoutId>;     // Of a box or a container.
    ssa::LayoutId exception = kNone<ssa::LayoutId>;  // Of one that has this argument.
  };

  Type translate(const core::Type& type);
  Type expand(Type named, core::TypeId definition);
  Representation represent(Type type);
  Representation represent_record(Type type);
  Representation represent_datatype(Type type);
  core::ConId first_unary(Type datatype) const;

  InSsa& in_ssa(Type type);
  ssa::Type new_class(ssa::ClassKind kind, std::string_view name);
  Few<ssa::Type> find_leaves(Type type);
  Few<ssa::Type> find_datatype_leaves(Type type);
  ssa::LayoutId constructor_layout(Type datatype, core::ConId con, const ConRep& held);
  ssa::LayoutId headed_layout(ssa::Type first, Type rest, ssa::ClassId object);

  const core::Program& core_;
  const Symbols& symbols_;
  ssa::Program& program_;
  SelfContaining self_containing_{core_.types};
  core::Types store_;
  Type unit_;
  Store<core::TyVarId, Type> meanings_;
  std::uint32_t epoch_ = 0;  // Names the present `meanings_`.
  std::uint32_t epoch_count_ = 0;
  Store<core::TypeId, Translation> translations_;
  Store<Type, Type> unsealed_;
  Store<Type, const Representation*> representations_;
  std::deque<Representation> representation_storage_;
  Store<core::TyNameId, std::optional<DatatypeShape>> shapes_;
  Store<Type, InSsa, std::deque<InSsa>> in_ssa_;
  std::unordered_map<std::uint64_t, ssa::LayoutId> constructor_layouts_;
  std::unordered_map<ssa::Rep, ssa::LayoutId> vectors_of_numbers_;
  ssa::ClassId tag_class_;
};

}  // namespace simile::mono
