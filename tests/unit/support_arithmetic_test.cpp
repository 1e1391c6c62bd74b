// Arithmetic at every width, against integers of 128 bits.
#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "support/arithmetic.h"

namespace simile::arithmetic {
namespace {

__extension__ using Int128 = __int128;

std::vector<Word> edge_values(unsigned bits) {
  const Word top_bit = Word{1} << (bits - 1);
  std::vector<Word> values;
  for (const Word centre : {Word{0}, top_bit, Word{1} << (bits / 2)}) {
    for (const Word offset : {-7, -2, -1, 0, 1, 2, 7})
      values.push_back(low_bits(centre + offset, bits));
  }
  return values;
}

void check_operations(IntegerType type, Word a, Word b) {
  using enum IntegerOperation;
  const auto number = [&](Word word) {
    return type.is_signed ? Int128{sign_extended(word, type.bits)} : Int128{word};
  };
  const Int128 x = number(a);
  const Int128 y = number(b);
  std::vector<std::pair<IntegerOperation, Int128>> cases = {
      {Add, x + y}, {Subtract, x - y}, {Multiply, type.is_signed ? x * y : Int128{a * b}}};
  if (y == 0) {
    for (const IntegerOperation division : {Quot, Rem, Div, Mod}) {
      EXPECT_FALSE(evaluate(division, type, a, b));
    }
  } else {
    const Int128 modulus = (x % y + y) % y;
    cases.insert(cases.end(),
                 {{Quot, x / y}, {Rem, x % y}, {Div, (x - modulus) / y}, {Mod, modulus}});
  }
  for (const auto& [operation, wanted] : cases) {
    const Exact result = evaluate(operation, type, a, b).value();
    const Word wrapped = low_bits(static_cast<Word>(wanted), type.bits);
    EXPECT_EQ(std::pair(result.value, result.overflows),
              std::pair(wrapped, type.is_signed && number(wrapped) != wanted))
        << "operation " << static_cast<int>(operation) << " on " << a << " and " << b << " at "
        << type.bits << " bits";
  }
  EXPECT_EQ(evaluate(Less, type, a, b).value().value, x < y ? 1U : 0U);
  EXPECT_EQ(evaluate(ShiftRight, type, a, b).value().value,
            low_bits(static_cast<Word>(x >> (b % type.bits)), type.bits));
}

TEST(SharedArithmetic, AgreesWithWideIntegersAtEveryWidth) {
  for (unsigned bits = 1; bits <= 64; ++bits) {
    for (const Word a : edge_values(bits)) {
      for (const Word b : edge_values(bits)) {
        check_operations({bits, true}, a, b);
        check_operations({bits, false}, a, b);
      }
    }
  }
}

TEST(SharedArithmetic, RoundsRealsAtTheirOwnWidth) {
  EXPECT_EQ(evaluate(RealOperation::Add, 32, word_of(0x1p24F), word_of(1.0F)), word_of(0x1p24F));
  EXPECT_EQ(evaluate(RealOperation::Add, 64, word_of(0x1p24), word_of(1.0)), word_of(0x1p24 + 1));
}

}  // namespace
}  // namespace simile::arithmetic
