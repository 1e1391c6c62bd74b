// Integers of any size, between the heap and GMP.
#pragma once

#include <gmpxx.h>

#include "apps/step/heap.h"

namespace simile::step {

// A larger one counts as running out of memory, long before its arithmetic takes minutes.
inline constexpr std::uint64_t kMaxIntInfBits = std::uint64_t{1} << 27U;

// The number that an IntInf, int, word or character stands for.
mpz_class to_mpz(const Value& value);
Value make_intinf(Heap& heap, const mpz_class& number);
std::uint64_t bit_length(const mpz_class& number);

}  // namespace simile::step
