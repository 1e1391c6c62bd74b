// Every integer operation, on edge values and seeded random ones, in registers and as constants.
#include <gtest/gtest.h>

#include <optional>
#include <random>

#include "native_fixture.h"

namespace simile::native {
namespace {

using ssa::Op;
using ssa::Rep;
using ssa::Value;
using Word = std::uint64_t;

// Nothing if the operation is not defined there.
template <class Unsigned>
std::optional<Word> evaluate(Op op, Unsigned a, Unsigned b) {
  using Signed = std::make_signed_t<Unsigned>;
  const auto x = static_cast<Signed>(a);
  const auto y = static_cast<Signed>(b);
  const unsigned count = b % (8 * sizeof a);
  Signed ignored = 0;
  const bool divides = y != 0 && !(y == -1 && __builtin_sub_overflow(0, x, &ignored));
  switch (op) {
    case Op::Add: return a + b;
    case Op::Sub: return a - b;
    case Op::Mul: return a * b;
    case Op::AddOverflows: return __builtin_add_overflow(x, y, &ignored);
    case Op::SubOverflows: return __builtin_sub_overflow(x, y, &ignored);
    case Op::MulOverflows: return __builtin_mul_overflow(x, y, &ignored);
    case Op::SignedQuot: return divides ? std::optional<Word>(Unsigned(x / y)) : std::nullopt;
    case Op::SignedRem: return divides ? std::optional<Word>(Unsigned(x % y)) : std::nullopt;
    case Op::UnsignedQuot: return b != 0 ? std::optional<Word>(a / b) : std::nullopt;
    case Op::UnsignedRem: return b != 0 ? std::optional<Word>(a % b) : std::nullopt;
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Xor: return a ^ b;
    case Op::ShiftLeft: return a << count;
    case Op::ShiftRight: return a >> count;
    case Op::ShiftRightSigned: return Unsigned(x >> count);
    case Op::Equal: return a == b;
    case Op::Less: return x < y;
    default: return a < b;
  }
}

Words samples() {
  Words words{0,
              1,
              2,
              3,
              5,
              7,
              8,
              10,
              127,
              128,
              255,
              641,
              1'000'000'007,
              0x7FFF'FFFF,
              0x8000'0000,
              0xFFFF'FFFF,
              1ULL << 32U,
              INT64_MAX,
              1ULL << 63U};
  for (const Word positive : {1, 2, 7, 128}) words.push_back(-positive);
  std::mt19937_64 random(1);
  for (unsigned shift = 0; shift < 60; shift += 10) words.push_back(random() >> shift);
  return words;
}

void check(Op op, Rep rep) {
  const bool is_test = (op >= Op::AddOverflows && op <= Op::MulOverflows) || op >= Op::Equal;
  const auto expect = [&](Word a, Word b) {
    return rep == Rep::W64 ? evaluate<Word>(op, a, b) : evaluate<std::uint32_t>(op, a, b);
  };
  TestProgram program;
  const auto define = [&](std::optional<Word> left, std::optional<Word> right) {
    return program.define({rep, rep}, {}, [&](ssa::Builder& builder, const ssa::Values& params) {
      const ssa::Values operands{left ? program.ssa.number(rep, *left) : params[0],
                                 right ? program.ssa.number(rep, *right) : params[1]};
      program.report(builder, builder.append({op, 0, is_test ? Rep::W8 : rep}, operands));
      builder.return_values({});
    });
  };
  const Words words = samples();
  const ssa::FunctionId general = define({}, {});
  std::vector<ssa::FunctionId> with_left;
  std::vector<ssa::FunctionId> with_right;
  for (const Word constant : words) {
    with_left.push_back(define(constant, {}));
    with_right.push_back(define({}, constant));
  }
  Words expected;
  const Words reported = program.run([&](ssa::Builder& builder) {
    ssa::Values results;
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (std::size_t j = 0; j < words.size(); ++j) {
        const std::optional<Word> result = expect(words[i], words[j]);
        if (!result) continue;
        const ssa::Values operands{program.ssa.number(rep, words[i]),
                                   program.ssa.number(rep, words[j])};
        for (const ssa::FunctionId function : {general, with_left[i], with_right[j]}) {
          builder.call(function, operands, {}, results);
          expected.push_back(*result);
        }
      }
    }
  });
  EXPECT_TRUE(reported == expected) << name_of(op) << ' ' << name_of(rep);
}

TEST(NativeArithmetic, AgreesWithTheHost) {
  using enum Op;
  for (const Op op : {Add, Sub, Mul, AddOverflows, SubOverflows, MulOverflows, SignedQuot,
                      SignedRem, UnsignedQuot, UnsignedRem, And, Or, Xor, ShiftLeft, ShiftRight,
                      ShiftRightSigned, Equal, Less, Below}) {
    check(op, Rep::W32);
    check(op, Rep::W64);
  }
}

}  // namespace
}  // namespace simile::native
