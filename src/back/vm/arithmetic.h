// Arithmetic on the contents of slots. A slot holds a value's bits, extended with zeros.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <type_traits>

#include "back/vm/machine.h"

namespace simile::vm::operations {

using U8 = std::uint8_t;
using U16 = std::uint16_t;
using U32 = std::uint32_t;
using U64 = std::uint64_t;
using I8 = std::int8_t;
using I16 = std::int16_t;
using I32 = std::int32_t;
using I64 = std::int64_t;

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == sizeof(U32), U32, U64>;

template <class T>
T as(Word word) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(word);
  } else {
    return std::bit_cast<T>(static_cast<BitsOf<T>>(word));
  }
}

template <class T>
Word word_of(T value) {
  return std::bit_cast<BitsOf<T>>(value);
}

// clang-format off
template <class T> Word add(Word a, Word b) { return word_of<T>(as<T>(a) + as<T>(b)); }
template <class T> Word subtract(Word a, Word b) { return word_of<T>(as<T>(a) - as<T>(b)); }
template <class T> Word multiply(Word a, Word b) { return word_of<T>(as<T>(a) * as<T>(b)); }
template <class T> Word divide(Word a, Word b) { return word_of<T>(as<T>(a) / as<T>(b)); }
template <class T> Word remainder(Word a, Word b) { return word_of<T>(as<T>(a) % as<T>(b)); }
template <class T> Word shift_left(Word a, Word b) { return word_of<T>(as<T>(a) << (b % (8 * sizeof(T)))); }
template <class T> Word shift_right(Word a, Word b) { return word_of<T>(as<T>(a) >> (b % (8 * sizeof(T)))); }
inline Word bitwise_and(Word a, Word b) { return a & b; }
inline Word bitwise_or(Word a, Word b) { return a | b; }
inline Word bitwise_xor(Word a, Word b) { return a ^ b; }

template <class T> bool equal(Word a, Word b) { return as<T>(a) == as<T>(b); }
template <class T> bool less(Word a, Word b) { return as<T>(a) < as<T>(b); }
template <class T> bool greater(Word a, Word b) { return as<T>(a) > as<T>(b); }
template <class T> bool less_equal(Word a, Word b) { return as<T>(a) <= as<T>(b); }

template <class T> Word square_root(Word a) { return word_of<T>(std::sqrt(as<T>(a))); }
template <class From, class To> Word convert(Word a) { return word_of(static_cast<To>(as<From>(a))); }
template <class T> Word int_to_real(Word a) { return convert<I64, T>(a); }
// clang-format on

// Processors disagree about a real that does not fit.
template <class T>
Word real_to_int(Word a) {
  return std::abs(as<T>(a)) < 0x1p63 ? convert<T, I64>(a) : word_of<I64>(INT64_MIN);
}

struct Exact {
  Word value;
  bool overflows;
};

#define SIMILE_VM_EXACT(name, builtin)                           \
  template <class T>                                             \
  Exact name##_exactly(Word a, Word b) {                         \
    T result = 0;                                                \
    const bool overflows = builtin(as<T>(a), as<T>(b), &result); \
    return {word_of(result), overflows};                         \
  }                                                              \
  template <class T>                                             \
  bool name##_overflows(Word a, Word b) {                        \
    return name##_exactly<T>(a, b).overflows;                    \
  }
SIMILE_VM_EXACT(add, __builtin_add_overflow)
SIMILE_VM_EXACT(subtract, __builtin_sub_overflow)
SIMILE_VM_EXACT(multiply, __builtin_mul_overflow)
#undef SIMILE_VM_EXACT

}  // namespace simile::vm::operations
