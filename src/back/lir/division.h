// Division by a constant as a multiplication: Granlund and Montgomery, "Division by Invariant
// Integers using Multiplication" (1994).
#pragma once

#include <cstdint>

namespace simile::lir {

// With t the high word of n * multiplier, the quotient is t >> shift. If `is_wide`, the true
// multiplier has one bit more, and t is first replaced: by t + n if signed, by t + (n - t) / 2 if
// not. A signed quotient is then increased by one if n is negative.
struct Reciprocal {
  std::uint64_t multiplier;
  unsigned shift;
  bool is_wide;
};

// The divisor is positive and not a power of two. The multiplication is of 64-bit words.
Reciprocal signed_reciprocal(std::uint64_t divisor);
Reciprocal unsigned_reciprocal(std::uint64_t divisor, unsigned dividend_bits);

}  // namespace simile::lir
