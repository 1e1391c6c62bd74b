// Division by a constant as a multiplication: Granlund and Montgomery, "Division by Invariant
// Integers using Multiplication" (1994).
#pragma once

#include <cstdint>

#include "back/lower/builder.h"

namespace simile::lower {

// The divisor is not 0. The operations are on whole words, and the dividend has at most `bits`.
VReg signed_quotient(Builder& out, VReg dividend, std::int64_t divisor);
VReg unsigned_quotient(Builder& out, VReg dividend, std::uint64_t divisor, unsigned bits);

}  // namespace simile::lower
