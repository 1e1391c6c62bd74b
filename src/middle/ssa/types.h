// The types of SSA's values. A number's type is just its width. A pointer's type names a class of
// objects, and says whether the value may be an immediate instead, such as `nil`. A value whose
// type rules that out can be read safely wherever it is in scope.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/store.h"

namespace simile::ssa {

enum class FunctionId : std::uint32_t {};

// How a value is held. Integers have no sign, and are zero-extended in their registers; a bool is
// a W8. A Ptr is whatever a pointer slot may hold (abi/object.h).
enum class Rep : std::uint8_t { Void, W8, W16, W32, W64, F32, F64, Ptr };

constexpr unsigned bits_of(Rep rep) {
  switch (rep) {
    case Rep::Void: return 0;
    case Rep::W8: return 8;
    case Rep::W16: return 16;
    case Rep::W32:
    case Rep::F32: return 32;
    case Rep::W64:
    case Rep::F64:
    case Rep::Ptr: return 64;
  }
  return 0;
}
constexpr bool is_real(Rep rep) { return rep == Rep::F32 || rep == Rep::F64; }
constexpr bool is_integer(Rep rep) { return rep != Rep::Void && rep != Rep::Ptr && !is_real(rep); }
std::string_view name_of(Rep rep);

// These classes are in every program, and `mono` and the passes add the rest.
enum class ClassId : std::uint32_t { None, Any, Exception, Code };

class Type {
 public:
  constexpr Type() = default;
  // Ptr gives the type of every pointer and immediate.
  constexpr Type(Rep rep)  // NOLINT(google-explicit-constructor)
      : bits_(rep == Rep::Ptr ? pointer(ClassId::Any, true).bits_ : static_cast<unsigned>(rep)) {}
  static constexpr Type pointer(ClassId object, bool may_be_immediate = false) {
    return from_bits((index_of(object) << kClassShift) | (may_be_immediate ? kImmediateBit : 0) |
                     static_cast<unsigned>(Rep::Ptr));
  }
  static constexpr Type from_bits(std::uint32_t bits) {
    Type type;
    type.bits_ = bits;
    return type;
  }

  constexpr Rep rep() const { return static_cast<Rep>(bits_ & (kImmediateBit - 1)); }
  constexpr bool is_pointer() const { return rep() == Rep::Ptr; }
  constexpr ClassId object() const { return id_at<ClassId>(bits_ >> kClassShift); }
  constexpr bool may_be_immediate() const { return (bits_ & kImmediateBit) != 0; }
  constexpr Type or_immediate() const { return is_pointer() ? pointer(object(), true) : *this; }
  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool operator==(const Type&) const = default;

 private:
  static constexpr unsigned kImmediateBit = 8;
  static constexpr unsigned kClassShift = 4;
  std::uint32_t bits_ = 0;
};

using Types = std::vector<Type>;

inline constexpr Type kImmediate = Type::pointer(ClassId::None, true);
inline constexpr Type kNoValue = Type::pointer(ClassId::None);  // It fits any pointer's type.
inline constexpr Type kException = Type::pointer(ClassId::Exception);
inline constexpr Type kCode = Type::pointer(ClassId::Code);

enum class ClassKind : std::uint8_t {
  Opaque,  // Nothing can be read from it.
  Record,
  Datatype,     // Its children are its constructors, and the header's tag tells them apart.
  Constructor,  // Of a datatype or of exceptions.
  Cell,
  Sequence,
  Closure,  // Its children are the closures of single functions.
};

struct Class {
  ClassKind kind;
  std::string_view name;  // For dumps, and not unique.
  // The tree is shallow: a parent's own parent is Any.
  ClassId parent = ClassId::Any;
  std::uint16_t tag = 0;  // Of a Constructor.
  // A record's class with the same fields, as which a Constructor's object may also be seen.
  ClassId serves_as = ClassId::None;
  FunctionId code = kNone<FunctionId>;  // Of the closures of one function.
  // A Closure's signature. Types can be endless, so it is filled in only once code needs it.
  bool has_signature = false;
  Types params{};
  Types results{};
};

class Classes {
 public:
  Classes();

  ClassId add(Class added) { return classes_.add(std::move(added)); }
  IdRange<ClassId> ids() const { return classes_.ids(); }
  ClassId add_closure(Types params, Types results);
  Class& operator[](ClassId id) { return classes_[id]; }
  const Class& operator[](ClassId id) const { return classes_[id]; }
  // The class that holds the signature of these closures.
  const Class& signature(Type closure) const;

  // Whether every value of the first is a value of the second.
  bool fits(Type type, Type wanted) const { return type == wanted || is_narrower(type, wanted); }
  Type join(Type left, Type right) const;
  Type meet(Type left, Type right) const;  // Of pointers; kNoValue if no value has both.
  bool overlap(Type left, Type right) const { return meet(left, right) != kNoValue; }

  // A pointer that may be an immediate has a question mark.
  std::string name_of(Type type) const;

 private:
  bool is_narrower(Type type, Type wanted) const;
  bool is_within(ClassId inner, ClassId outer) const;

  Store<ClassId, Class> classes_;
};

}  // namespace simile::ssa
