// Whatever range analysis claims of a random function must hold each time that the function runs,
// on arguments at the boundaries.
#include <gtest/gtest.h>

#include <random>

#include "middle/passes/passes.h"
#include "middle/passes/ranges.h"
#include "middle/ssa/builder.h"
#include "ssa_interpreter.h"

namespace simile::ssa {
namespace {

constexpr unsigned kFunctions = 1500;
constexpr int kRunsOfEach = 30;

// Makes a line of instructions and of tests that leave it, so that each value is in scope in every
// later block. The end of the line may be a loop.
class RandomFunction {
 public:
  RandomFunction(Program& program, unsigned seed)
      : random_(seed),
        rep_(seed % 2 == 0 ? Rep::W32 : Rep::W64),
        code_(program, Types{rep_, rep_}),
        values_(code_.params()) {}

  Function make() {
    add_steps();
    if (pick(2) == 0) add_loop();
    code_.return_values(Values{values_.back()});
    return {"random", {rep_}, code_.finish()};
  }

  std::uint64_t number() { return one_of(boundaries(rep_)); }

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  template <class T>
  T one_of(const std::vector<T>& items) {
    return items[pick(items.size())];
  }
  Value constant() { return code_.program().number(rep_, number()); }
  Value operand() { return pick(2) == 0 ? constant() : one_of(values_); }

  Value comparison() {
    const Op op = one_of<Op>({Op::Less, Op::Less, Op::Below, Op::Equal});
    const Value left = one_of(values_);
    const Value right = operand();
    return pick(2) == 0 ? code_.test(op, left, right) : code_.test(op, right, left);
  }

  Value operation() {
    using enum Op;
    const Value left = pick(8) == 0 ? constant() : one_of(values_);
    if (pick(8) == 0) {
      const Value part = code_.emit(Resize, one_of<Rep>({Rep::W8, Rep::W16, Rep::W32}), {left});
      return code_.emit(one_of<Op>({Resize, SignExtend}), rep_, {part});
    }
    const Op op = one_of<Op>({Add, Sub, Mul, AddChecked, AddChecked, SubChecked, SubChecked,
                              MulChecked, And, SignedQuot, SignedRem, UnsignedQuot, UnsignedRem,
                              ShiftRight, ShiftRightSigned});
    return code_.binary(op, left, operand());
  }

  // Goes on along one edge of a test, after `leave` has ended the other.
  void add_test(const std::function<void()>& leave) {
    std::array labels{code_.new_label(), code_.new_label()};
    code_.branch(comparison(), labels[0], labels[1]);
    const std::size_t leaving = pick(2);
    if (code_.begin(labels[leaving])) leave();
    code_.begin(labels[1 - leaving]);
  }

  void add_steps() {
    for (std::size_t steps = 1 + pick(4); steps > 0; --steps) {
      if (pick(2) == 0) {
        add_test([&] { code_.return_values(Values{operand()}); });
      } else {
        values_.push_back(operation());
      }
    }
  }

  void add_loop() {
    const Label loop = code_.new_label();
    Values counter{operand()};
    code_.jump(loop, counter);
    if (!code_.begin_loop(loop, &counter)) return;
    values_.push_back(counter[0]);
    const auto turn = [&] {
      const Op op = one_of<Op>({Op::AddChecked, Op::AddChecked, Op::SubChecked, Op::Add});
      code_.jump(loop, Values{code_.binary(op, counter[0], constant())});
    };
    add_steps();
    if (pick(2) == 0) add_test(turn);
    turn();
  }

  std::mt19937 random_;
  Rep rep_;
  Builder code_;
  Values values_;
};

struct Claim {
  Op test;
  Value left;
  Value right;
  bool truth;
};

// What is claimed at the end of each block, of the values that are in scope there.
Store<BlockId, std::vector<Claim>> claims_of(Program& program, const Body& body) {
  const Cfg cfg(body);
  const Store<Value, BlockId> homes = blocks_of(body);
  const Rep rep = body.param_types()[0].rep();
  Ranges ranges(program, body, cfg);
  Store<BlockId, std::vector<Claim>> claims(body.blocks.size());
  for (const BlockId block : cfg.preorder()) {
    ranges.enter(block);
    for (const Value value : body.blocks[block].body()) ranges.define(value);
    Values values;
    for (const Value value : body.instrs.ids()) {
      if (body.instrs[value].rep() == rep && cfg.dominates(homes[value], block))
        values.push_back(value);
    }
    Values others = values;
    for (const std::uint64_t bits : {0, 1, 2, -1}) others.push_back(program.number(rep, bits));
    for (const Value left : values) {
      if (ranges.is_natural(left))
        claims[block].push_back({Op::Less, left, program.number(rep, 0), false});
      for (const Value right : others) {
        for (const Op test : {Op::Less, Op::Below, Op::Equal}) {
          if (const std::optional<bool> truth = ranges.decide(test, left, right))
            claims[block].push_back({test, left, right, *truth});
        }
        for (const Forms& forms : kForms) {
          if (ranges.cannot_overflow(forms.wrapping, left, right))
            claims[block].push_back({forms.overflows, left, right, false});
        }
      }
    }
  }
  return claims;
}

TEST(RangeAnalysis, ClaimsOnlyWhatHolds) {
  std::size_t checked = 0;
  for (unsigned seed = 0; seed < kFunctions; ++seed) {
    IntegerProgram program;
    RandomFunction random(program, seed);
    const Function function = random.make();
    const Rep rep = function.results[0].rep();
    const Store<BlockId, std::vector<Claim>> claims = claims_of(program, function.body);
    Interpreter machine(program, function.body);
    const auto check = [&](BlockId block) {
      for (const auto& [test, left, right, truth] : claims[block]) {
        ++checked;
        if ((compute(test, rep, Rep::W8, machine.bits(left), machine.bits(right)).bits != 0) !=
            truth)
          FAIL() << "seed " << seed << ": " << name_of(test) << " of v" << index_of(left);
      }
    };
    for (int run = 0; run < kRunsOfEach; ++run)
      ASSERT_NO_FATAL_FAILURE(machine.run({random.number(), random.number()}, check));
  }
  EXPECT_GT(checked, 100 * kFunctions);
}

TEST(RangeAnalysis, DroppingChecksChangesNoResult) {
  unsigned changed = 0;
  for (unsigned seed = 0; seed < 4 * kFunctions; ++seed) {
    IntegerProgram program;
    RandomFunction random(program, seed);
    const Function function = random.make();
    const Rewritten cheaper = drop_checks(program, function);
    if (!cheaper) continue;
    ++changed;
    for (int run = 0; run < kRunsOfEach; ++run) {
      const std::vector arguments{random.number(), random.number()};
      const Outcome wanted = Interpreter(program, function.body).run(arguments);
      if (wanted.ending == Ending::Undefined || wanted.ending == Ending::GoesOn) continue;
      ASSERT_TRUE(Interpreter(program, *cheaper).run(arguments) == wanted) << "seed " << seed;
    }
  }
  EXPECT_GT(changed, kFunctions / 10);
}

}  // namespace
}  // namespace simile::ssa
