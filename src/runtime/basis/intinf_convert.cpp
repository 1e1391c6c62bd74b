// IntInf from machine integers, and to and from digits.
#include <algorithm>
#include <bit>

#include "runtime/basis/intinf.h"
#include "runtime/basis/intinf_limbs.h"

namespace simile::runtime {
namespace {

constexpr std::int64_t kSmallLimit = std::int64_t{1} << 62U;

unsigned char digit_value(char digit) {
  return static_cast<unsigned char>(digit <= '9' ? digit - '0' : (digit | ' ') - 'a' + 10);
}

}  // namespace

Word simile_intinf_from_int64(std::int64_t n) {
  if (n >= -kSmallLimit && n < kSmallLimit) return small_intinf(n);
  const Word magnitude = n < 0 ? -static_cast<Word>(n) : n;
  return make_intinf(&magnitude, 1, n < 0);
}

Word simile_intinf_from_word64(std::uint64_t n) {
  return n < kSmallLimit ? small_intinf(static_cast<std::int64_t>(n)) : make_intinf(&n, 1, false);
}

std::int64_t simile_intinf_format(Word a, std::int32_t base, char* buffer) {
  const Operand x(a);
  __mpz_struct magnitude;
  mpz_get_str(buffer, -base, mpz_roinit_n(&magnitude, x.limbs(), x.size));
  // The estimate is exact or one too many.
  const auto estimate = static_cast<std::int64_t>(mpz_sizeinbase(&magnitude, base));
  return buffer[estimate - 1] == '\0' ? estimate - 1 : estimate;
}

Word simile_intinf_parse(const char* digits, std::int64_t length, std::int32_t base) {
  if (length == 0) return small_intinf(0);
  // The digits lie in the heap, so they are read before the result is allocated.
  Buffer<unsigned char> values;
  values.resize(length);
  std::transform(digits, digits + length, values.begin(), digit_value);
  const Word most_bits = values.size() * std::bit_width(static_cast<unsigned>(base - 1));
  Word* result = allocate_limbs(most_bits / GMP_LIMB_BITS + 2);
  return finish_limbs(result, mpn_set_str(result, values.begin(), values.size(), base), false);
}

}  // namespace simile::runtime
