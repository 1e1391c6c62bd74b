// Arithmetic on fixed-width integers and reals, shared by the VM, the optimiser and `simplify`.
// A number is passed as its bits, extended with zeros to 64.
//
// The templates are for a type that is known when Simile is compiled, as it is in the VM's
// handlers. The two `evaluate` functions apply them at a width that is known only later.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace simile::arithmetic {

using Word = std::uint64_t;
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

// Rounds towards zero. Processors disagree about a real that does not fit, so that gives INT64_MIN.
template <class T>
Word real_to_int(Word a) {
  return std::abs(as<T>(a)) < 0x1p63 ? convert<T, I64>(a) : word_of<I64>(INT64_MIN);
}

// The wrapped result of an operation, and whether it differs from the true result.
struct Exact {
  Word value;
  bool overflows;
};

#define SIMILE_EXACT(name, builtin)                              \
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
SIMILE_EXACT(add, __builtin_add_overflow)
SIMILE_EXACT(subtract, __builtin_sub_overflow)
SIMILE_EXACT(multiply, __builtin_mul_overflow)
#undef SIMILE_EXACT

#if defined(__wasm__)
// There the exact test calls a function for 128-bit products, so an estimate comes first.
template <>
inline Exact multiply_exactly<I64>(Word a, Word b) {
  const double estimate = static_cast<double>(as<I64>(a)) * static_cast<double>(as<I64>(b));
  I64 product = 0;
  return {a * b,
          std::abs(estimate) > 0x1p62 && __builtin_mul_overflow(as<I64>(a), as<I64>(b), &product)};
}
#endif

constexpr Word low_bits(Word a, unsigned bits) { return a << (64 - bits) >> (64 - bits); }
constexpr I64 sign_extended(Word a, unsigned bits) {
  return static_cast<I64>(a << (64 - bits)) >> (64 - bits);
}

struct IntegerType {
  unsigned bits;  // From 1 to 64.
  bool is_signed;
};

enum class IntegerOperation : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Quot,  // Quot and Rem round towards zero.
  Rem,
  Div,  // Div and Mod round towards negative infinity.
  Mod,
  And,
  Or,
  Xor,
  ShiftLeft,  // The count of a shift is taken modulo the width.
  ShiftRight,
  Equal,  // A comparison gives 0 or 1.
  Less,
};

// Gives nothing for a division by zero. Only a signed operation can overflow.
std::optional<Exact> evaluate(IntegerOperation operation, IntegerType type, Word a, Word b);

enum class RealOperation : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,  // Negate, Abs and Sqrt ignore their second operand.
  Abs,
  Sqrt,
  Equal,  // A comparison gives 0 or 1.
  Less,
  LessEqual,
};

// Works on reals of 32 or 64 bits, in the current rounding mode.
Word evaluate(RealOperation operation, unsigned bits, Word a, Word b);

// The value of a real of 32 or 64 bits.
inline double real_value(Word a, unsigned bits) {
  return bits == 32 ? as<float>(a) : as<double>(a);
}

}  // namespace simile::arithmetic
