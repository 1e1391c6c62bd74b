// IntInf's arithmetic.
#include "runtime/basis/intinf.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "runtime/basis/intinf_limbs.h"
#include "runtime/control/failure.h"

namespace simile::runtime {
namespace {

enum class Rounding : std::uint8_t { TowardsZero, Down };

Buffer<Word> scratch;

Word* scratch_limbs(mp_size_t count) {
  scratch.resize(count);
  return scratch.begin();
}

bool is_zero(const Word* limbs, mp_size_t count) { return mpn_zero_p(limbs, count) != 0; }

int compare_magnitudes(const Operand& a, const Operand& b) {
  if (a.size != b.size) return a.size < b.size ? -1 : 1;
  return mpn_cmp(a.limbs(), b.limbs(), a.size);
}

Word add(Operand a, Operand b) {
  const bool subtracts = a.negative != b.negative;
  if (subtracts ? compare_magnitudes(a, b) < 0 : a.size < b.size) std::swap(a, b);
  Word* sum = allocate_limbs(a.size + 1, a, b);
  // mpn_add and mpn_sub would copy the longer operand's rest a limb at a time.
  const auto combine = subtracts ? mpn_sub : mpn_add;
  const mp_size_t low = std::min(a.size, b.size + 1);
  const Word carry = combine(sum, a.limbs(), low, b.limbs(), b.size);
  sum[a.size] = low == a.size ? carry : 0;
  if (low < a.size) {
    std::copy(a.limbs() + low, a.limbs() + a.size, sum + low);
    if (carry != 0) sum[a.size] = combine(sum + low, sum + low, a.size - low, &carry, 1);
  }
  return finish_limbs(sum, a.size + 1, a.negative);
}

Word quotient(Operand a, Operand b, Rounding rounding) {
  const bool negative = a.negative != b.negative;
  const bool rounds_away = negative && rounding == Rounding::Down;
  if (a.size < b.size) return small_intinf(rounds_away && a.size != 0 ? -1 : 0);
  const mp_size_t size = a.size - b.size + 1;
  Word* result = allocate_limbs(size + 1, a, b);
  Word* rest = scratch_limbs(b.size);
  mpn_tdiv_qr(result, rest, 0, a.limbs(), a.size, b.limbs(), b.size);
  result[size] = rounds_away && !is_zero(rest, b.size) ? mpn_add_1(result, result, size, 1) : 0;
  return finish_limbs(result, size + 1, negative);
}

Word remainder(Operand a, Operand b, Rounding rounding) {
  const bool rounds_away = a.negative != b.negative && rounding == Rounding::Down;
  if (a.size < b.size) return rounds_away && a.size != 0 ? add(a, b) : a.value();
  Word* rest = allocate_limbs(b.size, a, b);
  if (b.size == 1) {
    rest[0] = mpn_mod_1(a.limbs(), a.size, b.limbs()[0]);
  } else {
    mpn_tdiv_qr(scratch_limbs(a.size - b.size + 1), rest, 0, a.limbs(), a.size, b.limbs(), b.size);
  }
  if (rounds_away && !is_zero(rest, b.size)) mpn_sub_n(rest, b.limbs(), rest, b.size);
  return finish_limbs(rest, b.size, rounds_away ? b.negative : a.negative);
}

// Some mpn functions need operands that are specially prepared, so those operations use mpz.
class Mpz {
 public:
  Mpz() { mpz_init(value_); }
  Mpz(const Mpz&) = delete;
  Mpz& operator=(const Mpz&) = delete;
  ~Mpz() { mpz_clear(value_); }

  static __mpz_struct view(const Operand& a) {
    __mpz_struct result;
    mpz_roinit_n(&result, a.limbs(), a.negative ? -a.size : a.size);
    return result;
  }

  mpz_ptr get() { return value_; }
  Word to_intinf() const {
    return make_intinf(mpz_limbs_read(value_), mpz_size(value_), mpz_sgn(value_) < 0);
  }

 private:
  mpz_t value_;
};

}  // namespace

void report_gmp_exhaustion() {
  mp_set_memory_functions(
      [](std::size_t bytes) { return reallocate(nullptr, bytes); },
      [](void* block, std::size_t /*old*/, std::size_t bytes) { return reallocate(block, bytes); },
      [](void* block, std::size_t /*bytes*/) { std::free(block); });
}

void check_limb_count(Word count) {
  // GMP aborts near 2^31 limbs, which is also the longest sequence.
  constexpr Word kMaxLimbs = Word{1} << 30U;
  if (count > kMaxLimbs) fail("out of memory: the heap cannot hold an IntInf of over 2^36 bits");
  heap.check_fits(count * sizeof(Word));
}

Word make_intinf(const Word* limbs, Word count, bool negative) {
  Word* result = allocate_limbs(count);
  std::copy_n(limbs, count, result);
  return finish_limbs(result, count, negative);
}

Word simile_intinf_add(Word a, Word b) {
  if (a == small_intinf(0)) return b;
  return b == small_intinf(0) ? a : add(Operand(a), Operand(b));
}

Word simile_intinf_subtract(Word a, Word b) {
  if (b == small_intinf(0)) return a;
  Operand negated(b);
  negated.negative = !negated.negative;
  return add(Operand(a), negated);
}

Word simile_intinf_multiply(Word a, Word b) {
  Operand x(a);
  Operand y(b);
  if (x.size < y.size) std::swap(x, y);
  if (y.size == 0) return small_intinf(0);
  if (y.value() == small_intinf(1)) return x.value();
  Word* product = allocate_limbs(x.size + y.size, x, y);
  if (y.size == 1) {
    product[x.size] = mpn_mul_1(product, x.limbs(), x.size, y.limbs()[0]);
  } else if (a == b) {
    mpn_sqr(product, x.limbs(), x.size);
  } else {
    mpn_mul(product, x.limbs(), x.size, y.limbs(), y.size);
  }
  return finish_limbs(product, x.size + y.size, x.negative != y.negative);
}

Word simile_intinf_quot(Word a, Word b) {
  return quotient(Operand(a), Operand(b), Rounding::TowardsZero);
}

Word simile_intinf_div(Word a, Word b) { return quotient(Operand(a), Operand(b), Rounding::Down); }

Word simile_intinf_rem(Word a, Word b) {
  return remainder(Operand(a), Operand(b), Rounding::TowardsZero);
}

Word simile_intinf_mod(Word a, Word b) { return remainder(Operand(a), Operand(b), Rounding::Down); }

Word simile_intinf_gcd(Word a, Word b) {
  Operand x(a);
  Operand y(b);
  if (x.size < y.size) std::swap(x, y);
  if (y.size == 1) return simile_intinf_from_word64(mpn_gcd_1(x.limbs(), x.size, y.limbs()[0]));
  const __mpz_struct first = Mpz::view(x);
  const __mpz_struct second = Mpz::view(y);
  Mpz result;
  mpz_gcd(result.get(), &first, &second);
  return result.to_intinf();
}

Word simile_intinf_pow(Word a, std::int64_t exponent) {
  const Operand x(a);
  if (exponent == 0) return small_intinf(1);
  if (x.bit_length() <= 1) return x.negative && exponent % 2 == 0 ? small_intinf(1) : a;
  Word bits = 0;
  if (__builtin_mul_overflow(x.bit_length(), exponent, &bits)) bits = UINT64_MAX;
  check_limb_count(bits / GMP_LIMB_BITS);
  const __mpz_struct base = Mpz::view(x);
  Mpz result;
  mpz_pow_ui(result.get(), &base, exponent);
  return result.to_intinf();
}

std::int64_t simile_intinf_compare(Word a, Word b) {
  const Operand x(a);
  const Operand y(b);
  if (x.negative != y.negative) return x.negative ? -1 : 1;
  const int order = std::clamp(compare_magnitudes(x, y), -1, 1);
  return x.negative ? -order : order;
}

}  // namespace simile::runtime
