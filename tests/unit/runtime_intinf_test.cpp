// IntInf against GMP's mpz layer, on seeded operands, with a collection at every allocation.
#include <gmp.h>
#include <gtest/gtest.h>

#include <cstring>
#include <random>
#include <string>
#include <vector>

#include "runtime/basis/intinf.h"
#include "runtime/basis/intinf_limbs.h"
#include "runtime_fixture.h"

namespace simile::runtime {
namespace {

class IntInf : public testing::Test {
 protected:
  IntInf() { mpz_inits(a_, b_, wanted_, nullptr); }
  ~IntInf() override { mpz_clears(a_, b_, wanted_, nullptr); }

  // Limbs near the edges of a word and of the immediates provoke carries and changes of form.
  void randomize(mpz_ptr n) {
    constexpr Word kEdges[] = {
        0, 1, ~Word{0}, Word{1} << 62U, (Word{1} << 62U) - 1, Word{1} << 63U};
    mpz_set_ui(n, 0);
    for (Word limbs = random_() % 5; limbs != 0; --limbs) {
      mpz_mul_2exp(n, n, 64);
      mpz_add_ui(n, n, random_() % 3 == 0 ? random_() : kEdges[random_() % std::size(kEdges)]);
    }
    if (random_() % 2 == 0) mpz_neg(n, n);
  }

  static Word from_mpz(mpz_srcptr n) {
    return make_intinf(mpz_limbs_read(n), mpz_size(n), mpz_sgn(n) < 0);
  }

  template <class Check>
  void for_random_operands(Check check) {
    for (int i = 0; i < 1500 && !HasFailure(); ++i) {
      randomize(a_);
      randomize(b_);
      Word a = from_mpz(a_);
      const Root root(a);
      const Word b = from_mpz(b_);
      check(a, b);
    }
  }

  // Also checks that the result has the one form that its value allows.
  void expect_wanted(Word result) {
    const Operand operand(result);
    ASSERT_EQ(operand.size, mpz_size(wanted_));
    EXPECT_EQ(mpn_cmp(operand.limbs(), mpz_limbs_read(wanted_), operand.size), 0);
    EXPECT_EQ(operand.negative, mpz_sgn(wanted_) < 0);
    const bool is_small =
        mpz_cmp_si(wanted_, -(1L << 62U)) >= 0 && mpz_cmp_si(wanted_, 1L << 62U) < 0;
    EXPECT_EQ(result % 2 == 1, is_small);
  }

  void expect_like(Word (*ours)(Word, Word), void (*theirs)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                   bool divides = false) {
    for_random_operands([&](Word a, Word b) {
      if (divides && mpz_sgn(b_) == 0) return;
      theirs(wanted_, a_, b_);
      expect_wanted(ours(a, b));
    });
  }

  TestMachine machine_{/*stress=*/true};
  std::mt19937_64 random_{1};
  mpz_t a_, b_, wanted_;
};

TEST_F(IntInf, Arithmetic) {
  expect_like(simile_intinf_add, mpz_add);
  expect_like(simile_intinf_subtract, mpz_sub);
  expect_like(simile_intinf_multiply, mpz_mul);
  expect_like(simile_intinf_gcd, mpz_gcd);
}

TEST_F(IntInf, Division) {
  expect_like(simile_intinf_quot, mpz_tdiv_q, true);
  expect_like(simile_intinf_rem, mpz_tdiv_r, true);
  expect_like(simile_intinf_div, mpz_fdiv_q, true);
  expect_like(simile_intinf_mod, mpz_fdiv_r, true);
}

TEST_F(IntInf, Bitwise) {
  expect_like(simile_intinf_and, mpz_and);
  expect_like(simile_intinf_or, mpz_ior);
  expect_like(simile_intinf_xor, mpz_xor);
}

TEST_F(IntInf, ShiftsAndPowers) {
  for_random_operands([&](Word a, Word /*b*/) {
    const Root root(a);
    const Word count = random_() % 2 == 0 ? random_() % 200 : 64 * (random_() % 4);
    mpz_mul_2exp(wanted_, a_, count);
    expect_wanted(simile_intinf_shift_left(a, count));
    mpz_fdiv_q_2exp(wanted_, a_, count);
    expect_wanted(simile_intinf_shift_right(a, count));
    mpz_pow_ui(wanted_, a_, count % 5);
    expect_wanted(simile_intinf_pow(a, static_cast<std::int64_t>(count % 5)));
    mpz_mul(wanted_, a_, a_);
    expect_wanted(simile_intinf_multiply(a, a));
  });
}

TEST_F(IntInf, ComparisonAndMachineIntegers) {
  for_random_operands([&](Word a, Word b) {
    EXPECT_EQ(simile_intinf_compare(a, b), std::clamp(mpz_cmp(a_, b_), -1, 1));
    EXPECT_EQ(simile_intinf_bit_length(a), mpz_sgn(a_) == 0 ? 0 : mpz_sizeinbase(a_, 2));
    const Word bits = simile_intinf_low_bits(a);
    mpz_fdiv_r_2exp(wanted_, a_, 64);
    expect_wanted(simile_intinf_from_word64(bits));
    mpz_set_si(wanted_, static_cast<std::int64_t>(bits));
    expect_wanted(simile_intinf_from_int64(static_cast<std::int64_t>(bits)));
  });
}

TEST_F(IntInf, DigitsBothWays) {
  for_random_operands([&](Word a, Word /*b*/) {
    const int base = std::array{2, 8, 10, 16}[random_() % 4];
    std::array<char, 300> ours{};
    std::array<char, 300> theirs{};
    mpz_abs(wanted_, a_);
    const std::int64_t length = simile_intinf_format(a, base, ours.data());
    EXPECT_EQ(std::string(ours.data(), length), mpz_get_str(theirs.data(), -base, wanted_));
    const std::string padded = "00" + std::string(mpz_get_str(theirs.data(), base, wanted_));
    expect_wanted(simile_intinf_parse(padded.data(), std::ssize(padded), base));
  });
}

TEST_F(IntInf, ALargeObjectResultIsNormalised) {
  Word a = simile_intinf_shift_left(small_intinf(1), 4'000'000);
  const Root root(a);
  const Word b = simile_intinf_add(a, small_intinf(5));
  EXPECT_EQ(simile_intinf_subtract(b, a), small_intinf(5));
}

TEST_F(IntInf, AnAbsurdSizeIsAHeapMessage) {
  const auto exits = testing::ExitedWithCode(1);
  EXPECT_EXIT(simile_intinf_shift_left(small_intinf(1), UINT64_MAX), exits, "heap");
  EXPECT_EXIT(simile_intinf_pow(small_intinf(10), INT64_MAX), exits, "heap");
  EXPECT_EQ(simile_intinf_pow(small_intinf(-1), INT64_MAX), small_intinf(-1));
}

}  // namespace
}  // namespace simile::runtime
