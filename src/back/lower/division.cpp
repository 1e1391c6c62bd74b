#include "back/lower/division.h"

#include <bit>
#include <optional>

namespace simile::lower {
namespace {

using Wide = __uint128_t;

// With t the high word of n * multiplier, the quotient is t >> shift. If `is_wide`, the true
// multiplier has one bit more. The divisor is positive, and no power of two.
struct Reciprocal {
  std::uint64_t multiplier;
  unsigned shift;
  bool is_wide;
};

// Rounding 2^(64 + shift) / divisor up is exact for dividends of `bits` bits if it errs little.
std::optional<Reciprocal> narrow_reciprocal(std::uint64_t divisor, unsigned shift, unsigned bits) {
  const Wide scale = Wide{1} << (64 + shift);
  const Wide multiplier = scale / divisor + 1;
  if (multiplier * divisor - scale > scale >> bits) return std::nullopt;
  return Reciprocal{static_cast<std::uint64_t>(multiplier), shift, false};
}

Reciprocal signed_reciprocal(std::uint64_t divisor) {
  const auto width = static_cast<unsigned>(std::bit_width(divisor));
  if (const auto narrow = narrow_reciprocal(divisor, width - 2, 63)) return *narrow;
  return {static_cast<std::uint64_t>((Wide{1} << (63 + width)) / divisor + 1), width - 1, true};
}

Reciprocal unsigned_reciprocal(std::uint64_t divisor, unsigned dividend_bits) {
  const auto width = static_cast<unsigned>(std::bit_width(divisor));
  for (const unsigned shift : {0U, width - 1}) {
    if (const auto narrow = narrow_reciprocal(divisor, shift, dividend_bits)) return *narrow;
  }
  const Wide excess = (Wide{1} << width) - divisor;
  return {static_cast<std::uint64_t>((excess << 64U) / divisor + 1), width - 1, true};
}

}  // namespace

VReg signed_quotient(Builder& out, VReg dividend, std::int64_t divisor) {
  constexpr Lir kSar = Lir::ShiftRightSigned;
  const auto bits = static_cast<std::uint64_t>(divisor);
  const std::uint64_t magnitude = divisor < 0 ? -bits : bits;
  VReg quotient = dividend;
  if (!std::has_single_bit(magnitude)) {
    const Reciprocal reciprocal = signed_reciprocal(magnitude);
    quotient =
        out.binary(Lir::SignedHigh, kWord, out.load_number(reciprocal.multiplier), from(dividend));
    if (reciprocal.is_wide) quotient = out.binary(Lir::Add, kWord, quotient, from(dividend));
    quotient = out.shift(kSar, quotient, reciprocal.shift);
    quotient = out.binary(Lir::Sub, kWord, quotient, from(out.shift(kSar, dividend, 63)));
  } else if (magnitude != 1) {  // A negative dividend is first raised by magnitude - 1.
    const unsigned log2 = std::countr_zero(magnitude);
    const VReg sign = log2 == 1 ? dividend : out.shift(kSar, dividend, 63);
    const VReg bias = out.shift(Lir::ShiftRight, sign, 64 - log2);
    quotient = out.shift(kSar, out.binary(Lir::Add, kWord, bias, from(dividend)), log2);
  }
  return divisor < 0 ? out.binary(Lir::Negate, kWord, quotient) : quotient;
}

VReg unsigned_quotient(Builder& out, VReg dividend, std::uint64_t divisor, unsigned bits) {
  constexpr Lir kShr = Lir::ShiftRight;
  if (std::has_single_bit(divisor)) return out.shift(kShr, dividend, std::countr_zero(divisor));
  const Reciprocal reciprocal = unsigned_reciprocal(divisor, bits);
  if (const unsigned twos = std::countr_zero(divisor); reciprocal.is_wide && twos > 0)
    return unsigned_quotient(out, out.shift(kShr, dividend, twos), divisor >> twos, bits - twos);
  VReg high =
      out.binary(Lir::UnsignedHigh, kWord, out.load_number(reciprocal.multiplier), from(dividend));
  if (reciprocal.is_wide) {
    const VReg half = out.shift(kShr, out.binary(Lir::Sub, kWord, dividend, from(high)), 1);
    high = out.binary(Lir::Add, kWord, half, from(high));
  }
  return out.shift(kShr, high, reciprocal.shift);
}

}  // namespace simile::lower
