// IntInf, on GMP's mpn layer. Operands and results are as abi/object.h describes. A function that
// returns an IntInf may collect; the others never allocate in the ML heap.
#pragma once

#include <cstdint>

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

using abi::Word;

// Makes GMP end the program with a message, rather than abort, when it cannot get scratch memory.
void report_gmp_exhaustion();

SIMILE_EXPORT Word simile_intinf_add(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_subtract(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_multiply(Word a, Word b);
// The divisor is not 0.
SIMILE_EXPORT Word simile_intinf_quot(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_rem(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_div(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_mod(Word a, Word b);
// The result is never negative.
SIMILE_EXPORT Word simile_intinf_gcd(Word a, Word b);
// The exponent is not negative.
SIMILE_EXPORT Word simile_intinf_pow(Word a, std::int64_t exponent);
// Returns -1, 0 or 1 as `a` is less than, equal to or greater than `b`.
SIMILE_EXPORT std::int64_t simile_intinf_compare(Word a, Word b);

// These read a number as two's complement.
SIMILE_EXPORT Word simile_intinf_and(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_or(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_xor(Word a, Word b);
SIMILE_EXPORT Word simile_intinf_shift_left(Word a, std::uint64_t count);
SIMILE_EXPORT Word simile_intinf_shift_right(Word a, std::uint64_t count);
SIMILE_EXPORT std::uint64_t simile_intinf_low_bits(Word a);

SIMILE_EXPORT Word simile_intinf_from_int64(std::int64_t n);
SIMILE_EXPORT Word simile_intinf_from_word64(std::uint64_t n);
// Returns the number of bits in the magnitude, which is 0 for 0.
SIMILE_EXPORT std::int64_t simile_intinf_bit_length(Word a);
// Writes the magnitude's upper-case digits and returns their number. The buffer must have room for
// two bytes more than that.
SIMILE_EXPORT std::int64_t simile_intinf_format(Word a, std::int32_t base, char* buffer);
// Reads digits of either case, without a sign.
SIMILE_EXPORT Word simile_intinf_parse(const char* digits, std::int64_t length, std::int32_t base);

}  // namespace simile::runtime
