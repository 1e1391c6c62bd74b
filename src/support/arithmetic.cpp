#include "support/arithmetic.h"

#include "support/internal_error.h"

namespace simile::arithmetic {
namespace {

// `operation` is Quot, Rem, Div or Mod, and `b` is not zero.
template <class T>
Exact divide_exactly(IntegerOperation operation, Word a, Word b) {
  using enum IntegerOperation;
  const bool wants_quotient = operation == Quot || operation == Div;
  if (std::is_signed_v<T> && as<I64>(b) == -1) {  // A processor may trap on INT64_MIN / -1.
    return wants_quotient ? subtract_exactly<T>(0, a) : Exact{};
  }
  const Word rest = remainder<T>(a, b);
  const bool rounds_down =
      (operation == Div || operation == Mod) && rest != 0 && less<T>(rest, 0) != less<T>(b, 0);
  if (wants_quotient) return {divide<T>(a, b) - (rounds_down ? 1 : 0), false};
  return {rounds_down ? rest + b : rest, false};
}

// T is I64 or U64, and the operands have been extended to it from `bits`.
template <class T>
std::optional<Exact> evaluate_extended(IntegerOperation operation, unsigned bits, Word a, Word b) {
  using enum IntegerOperation;
  switch (operation) {
    case Add: return add_exactly<T>(a, b);
    case Subtract: return subtract_exactly<T>(a, b);
    case Multiply: return multiply_exactly<T>(a, b);
    case Quot:
    case Rem:
    case Div:
    case Mod: return b == 0 ? std::nullopt : std::optional(divide_exactly<T>(operation, a, b));
    case And: return Exact{bitwise_and(a, b)};
    case Or: return Exact{bitwise_or(a, b)};
    case Xor: return Exact{bitwise_xor(a, b)};
    case ShiftLeft: return Exact{shift_left<U64>(a, low_bits(b, bits) % bits)};
    case ShiftRight: return Exact{shift_right<T>(a, low_bits(b, bits) % bits)};
    case Equal: return Exact{equal<T>(a, b)};
    case Less: return Exact{less<T>(a, b)};
  }
  internal_error("arithmetic", "corrupt IntegerOperation");
}

template <class T>
Word evaluate_real(RealOperation operation, Word a, Word b) {
  using enum RealOperation;
  switch (operation) {
    case Add: return add<T>(a, b);
    case Subtract: return subtract<T>(a, b);
    case Multiply: return multiply<T>(a, b);
    case Divide: return divide<T>(a, b);
    case Negate: return word_of(-as<T>(a));
    case Abs: return word_of(std::abs(as<T>(a)));
    case Sqrt: return square_root<T>(a);
    case Equal: return equal<T>(a, b);
    case Less: return less<T>(a, b);
    case LessEqual: return less_equal<T>(a, b);
  }
  internal_error("arithmetic", "corrupt RealOperation");
}

}  // namespace

std::optional<Exact> evaluate(IntegerOperation operation, IntegerType type, Word a, Word b) {
  const unsigned bits = type.bits;
  const auto extended = [&](Word word) { return word_of(sign_extended(word, bits)); };
  const std::optional<Exact> wide =
      type.is_signed ? evaluate_extended<I64>(operation, bits, extended(a), extended(b))
                     : evaluate_extended<U64>(operation, bits, a, b);
  if (!wide) return std::nullopt;
  return Exact{low_bits(wide->value, bits),
               type.is_signed && (wide->overflows || extended(wide->value) != wide->value)};
}

Word evaluate(RealOperation operation, unsigned bits, Word a, Word b) {
  return bits == 32 ? evaluate_real<float>(operation, a, b)
                    : evaluate_real<double>(operation, a, b);
}

}  // namespace simile::arithmetic
