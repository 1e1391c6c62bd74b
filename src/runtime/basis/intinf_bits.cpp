// IntInf as an endless string of bits in two's complement.
#include <algorithm>
#include <functional>

#include "runtime/basis/intinf.h"
#include "runtime/basis/intinf_limbs.h"

namespace simile::runtime {
namespace {

// Negates a number a limb at a time, lowest first, or leaves it alone.
class Negator {
 public:
  explicit Negator(bool active) : mask_(active ? ~Word{0} : 0), carry_(active) {}

  Word next(Word limb) {
    carry_ = __builtin_add_overflow(limb ^ mask_, carry_, &limb);
    return limb;
  }

 private:
  Word mask_;
  bool carry_;
};

template <class Operation>
Word bitwise(Operand a, Operand b, Operation operation) {
  const bool negative = operation(a.negative, b.negative) != 0;
  // Masking with a natural number takes only as long as that number is.
  const bool masks = operation(false, true) == 0;
  mp_size_t size = std::max(a.size, b.size) + 1;
  if (masks && !a.negative) size = std::min(size, a.size);
  if (masks && !b.negative) size = std::min(size, b.size);

  Word* result = allocate_limbs(size, a, b);
  const Word* x = a.limbs();
  const Word* y = b.limbs();
  Negator from_a(a.negative);
  Negator from_b(b.negative);
  Negator to_magnitude(negative);
  for (mp_size_t i = 0; i < size; ++i) {
    result[i] = to_magnitude.next(
        operation(from_a.next(i < a.size ? x[i] : 0), from_b.next(i < b.size ? y[i] : 0)));
  }
  return finish_limbs(result, size, negative);
}

}  // namespace

Word simile_intinf_and(Word a, Word b) { return bitwise(Operand(a), Operand(b), std::bit_and<>()); }
Word simile_intinf_or(Word a, Word b) { return bitwise(Operand(a), Operand(b), std::bit_or<>()); }
Word simile_intinf_xor(Word a, Word b) { return bitwise(Operand(a), Operand(b), std::bit_xor<>()); }

Word simile_intinf_shift_left(Word a, std::uint64_t count) {
  Operand x(a);
  if (x.size == 0) return a;
  const Word whole = count / GMP_LIMB_BITS;
  const unsigned bits = count % GMP_LIMB_BITS;
  const Word size = whole + x.size + 1;
  Word* result = allocate_limbs(size, x);
  std::fill_n(result, whole, 0);
  if (bits == 0) mpn_copyi(result + whole, x.limbs(), x.size);
  result[size - 1] = bits == 0 ? 0 : mpn_lshift(result + whole, x.limbs(), x.size, bits);
  return finish_limbs(result, size, x.negative);
}

Word simile_intinf_shift_right(Word a, std::uint64_t count) {
  Operand x(a);
  const auto whole = static_cast<mp_size_t>(count / GMP_LIMB_BITS);
  if (whole >= x.size) return small_intinf(x.negative ? -1 : 0);
  const unsigned bits = count % GMP_LIMB_BITS;
  const mp_size_t size = x.size - whole;
  Word* result = allocate_limbs(size + 1, x);
  if (bits == 0) {
    mpn_copyi(result, x.limbs() + whole, size);
  } else {
    mpn_rshift(result, x.limbs() + whole, size, bits);
  }
  const bool rounds_away = x.negative && mpn_scan1(x.limbs(), 0) < count;
  result[size] = rounds_away ? mpn_add_1(result, result, size, 1) : 0;
  return finish_limbs(result, size + 1, x.negative);
}

std::uint64_t simile_intinf_low_bits(Word a) {
  const Operand x(a);
  return x.negative ? -x.limbs()[0] : x.limbs()[0];
}

std::int64_t simile_intinf_bit_length(Word a) {
  return static_cast<std::int64_t>(Operand(a).bit_length());
}

}  // namespace simile::runtime
