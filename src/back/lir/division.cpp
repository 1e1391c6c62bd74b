#include "back/lir/division.h"

#include <bit>
#include <optional>

namespace simile::lir {
namespace {

using Wide = __uint128_t;

// Rounding 2^(64 + shift) / divisor up is exact for dividends of `bits` bits if it errs little.
std::optional<Reciprocal> narrow_reciprocal(std::uint64_t divisor, unsigned shift, unsigned bits) {
  const Wide scale = Wide{1} << (64 + shift);
  const Wide multiplier = scale / divisor + 1;
  if (multiplier * divisor - scale > scale >> bits) return std::nullopt;
  return Reciprocal{static_cast<std::uint64_t>(multiplier), shift, false};
}

}  // namespace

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

}  // namespace simile::lir
