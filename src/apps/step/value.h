// The values that the stepper computes with, and the objects in its heap.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "front/core/core.h"

namespace simile::step {

// All that a primitive needs to know of a type.
struct ScalarType {
  enum class Kind : std::uint8_t { None, Int, Word, Char, Real, IntInf };
  Kind kind = Kind::None;
  std::uint8_t bits = 0;

  bool is_fixed() const { return bits != 0; }
  std::size_t bytes() const { return std::bit_ceil((bits + 7U) / 8U); }
  bool operator==(const ScalarType&) const = default;
};

inline constexpr ScalarType kInt32{ScalarType::Kind::Int, 32};
inline constexpr ScalarType kInt64{ScalarType::Kind::Int, 64};
inline constexpr ScalarType kWord64{ScalarType::Kind::Word, 64};
inline constexpr ScalarType kChar8{ScalarType::Kind::Char, 8};
inline constexpr ScalarType kIntInf{ScalarType::Kind::IntInf, 0};

struct Object;
struct Binding;
struct Thunk;

struct Value {
  enum class Kind : std::uint8_t {
    Scalar,        // `bits` holds one of `type`; an int is sign-extended.
    IntInf,        // Bytes: the limbs of its magnitude. `id` is 1 if it is negative.
    Record,        // Fields in the order of the labels of the TypeId `id`; none for unit.
    Constructed,   // `id` is the ConId. Fields: its argument, if it has one.
    Tag,           // What an `exception` declaration makes. `id` is the VarId.
    Exception,     // Fields: the tag, and perhaps an argument.
    Ref,           // Fields: the contents.
    Array,         // `id` elements: Bytes if their `type` is fixed, and otherwise Fields.
    Vector,        // Likewise.
    Function,      // The expression `id` in an environment: a `fn`, a constructor, a primitive...
    Partial,       // Fields: a function, its argument, and the library's function that resulted,
                   // unless more arguments are to come.
    Thunk,         // Only the lazy strategies make these.
    Continuation,  // Fields: a copy of the stack.
  };
  Kind kind = Kind::Scalar;
  ScalarType type;
  std::uint32_t id = 0;
  union {
    std::uint64_t bits = 0;
    Object* object;  // Perhaps null.
  };

  // Cuts `bits` to the type's width.
  static Value scalar(ScalarType type, std::uint64_t bits) {
    const unsigned spare = (64U - type.bits) % 64U;
    bits <<= spare;
    const bool is_signed = type.kind == ScalarType::Kind::Int;
    return {.type = type,
            .bits = is_signed ? static_cast<std::int64_t>(bits) >> spare : bits >> spare};
  }
  static Value of(Kind kind, std::uint32_t id, Object* object, ScalarType type = {}) {
    return {.kind = kind, .type = type, .id = id, .object = object};
  }
  static Value unit() { return of(Kind::Record, 0, nullptr); }

  bool is(Kind other) const { return kind == other; }
  bool is_sequence() const { return is(Kind::Array) || is(Kind::Vector); }
  std::int64_t integer() const { return static_cast<std::int64_t>(bits); }
  double real() const {
    if (type.bits == 64) return std::bit_cast<double>(bits);
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  core::ExpId exp() const { return core::ExpId{id}; }
  Binding* env() const;
  Thunk& thunk() const;
  std::span<Value> fields() const;
  Value element(std::size_t index) const;
  void set_element(std::size_t index, const Value& element) const;

  // What an evaluated thunk stands for; any other value is itself.
  const Value& resolved() const;
  // Whether it may be, or hold, a thunk.
  bool is_lazy() const;
};

struct Object {
  enum class Layout : std::uint8_t { Fields, Bytes, Binding, Thunk };
  Layout layout;
  bool is_marked = false;
  bool holds_thunks = false;
  std::uint32_t size = 0;    // In bytes, after this header.
  std::uint64_t serial = 0;  // Its place in the order of allocation, which is the machine's clock.

  std::byte* bytes() { return reinterpret_cast<std::byte*>(this + 1); }
  std::span<Value> fields() { return {reinterpret_cast<Value*>(this + 1), size / sizeof(Value)}; }
};

// An environment is a chain of these, innermost first.
//
// The machine never substitutes. It records when a step replaced the variable, and the variable is
// then shown as its value in all code that was already part of the target at that time.
struct Binding : Object {
  enum class Key : std::uint32_t {};  // A variable, a type variable, or kNone.
  static Key key_of(core::VarId var) { return Key{index_of(var) * 2}; }
  static Key key_of(core::TyVarId variable) { return Key{index_of(variable) * 2 + 1}; }

  Key key;
  Value value;
  Binding* outer;
  std::uint64_t entered_at;  // When the code that has this environment entered the target.
  std::uint64_t replaced_at;

  core::VarId var() const { return core::VarId{index_of(key) / 2}; }
  bool is_replaced_in(const Binding* env) const {
    return replaced_at > (env == nullptr ? 0 : env->entered_at);
  }
};

struct Thunk : Object {
  core::ExpId exp;      // kNone once it has its value.
  std::uint32_t frame;  // While it is being evaluated, the place of the frame that will update it.
  Binding* env;
  Value value;
};

inline Binding* Value::env() const { return static_cast<Binding*>(object); }
inline Thunk& Value::thunk() const { return *static_cast<Thunk*>(object); }

inline std::span<Value> Value::fields() const {
  return object == nullptr ? std::span<Value>() : object->fields();
}

inline Value load_scalar(ScalarType type, const std::byte* place) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  std::memcpy(&bits, place, type.bytes());
  return Value::scalar(type, bits);
}

inline void store_scalar(const Value& value, std::byte* place) {
  std::memcpy(place, &value.bits, value.type.bytes());
}

inline Value Value::element(std::size_t index) const {
  if (!type.is_fixed()) return fields()[index];
  return load_scalar(type, object->bytes() + index * type.bytes());
}

inline void Value::set_element(std::size_t index, const Value& element) const {
  if (type.is_fixed()) return store_scalar(element, object->bytes() + index * type.bytes());
  fields()[index] = element;
}

inline const Value& Value::resolved() const {
  return is(Kind::Thunk) && thunk().exp == kNone<core::ExpId> ? thunk().value : *this;
}

inline bool Value::is_lazy() const {
  return !is(Kind::Scalar) && object != nullptr && (is(Kind::Thunk) || object->holds_thunks);
}

}  // namespace simile::step
