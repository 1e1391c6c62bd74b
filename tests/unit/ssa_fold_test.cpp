// The integer folds look at most two instructions deep, so each pair of instructions is tried: on
// every byte, and at the boundaries of the wider integers.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numeric>

#include "middle/ssa/builder.h"
#include "ssa_interpreter.h"

namespace simile::ssa {
namespace {

constexpr std::array kWidths{Rep::W8, Rep::W16, Rep::W32, Rep::W64};

enum class Operands : std::uint8_t { ConstantLast, ConstantFirst, Same, One };

// An instruction on the value before it.
struct Step {
  Op op;
  Rep from;
  Rep to;
  Operands operands;
  std::uint64_t constant = 0;

  Value emit(Builder& code, Value value) const {
    if (operands == Operands::One) return code.emit(op, to, {value});
    const Value other = operands == Operands::Same ? value : code.program().number(from, constant);
    return operands == Operands::ConstantFirst ? code.emit(op, to, {other, value})
                                               : code.emit(op, to, {value, other});
  }

  Outcome after(Outcome before) const {
    if (before.ending != Ending::Returns) return before;
    const std::uint64_t other = operands == Operands::Same ? before.bits : constant;
    return operands == Operands::ConstantFirst ? compute(op, from, to, other, before.bits)
                                               : compute(op, from, to, before.bits, other);
  }

  std::string text() const {
    return fmt::format("{} from {} to {}, form {}, constant {}", name_of(op), name_of(from),
                       name_of(to), static_cast<int>(operands), constant);
  }
};

std::vector<Op> binary_ops(Rep rep) {
  using enum Op;
  if (bits_of(rep) < 32) return {And, Or, Xor, Equal, Below};
  std::vector<Op> ops;
  for (std::size_t i = 0; i < kOps.size(); ++i) {
    const auto op = static_cast<Op>(i);
    if (kOps[i].family == Family::Integer && op != Resize && op != SignExtend && op != Bitcast)
      ops.push_back(op);
  }
  return ops;
}

std::vector<Step> steps_from(Rep rep, const std::vector<std::uint64_t>& constants,
                             Operands side = Operands::ConstantLast) {
  std::vector<Step> steps;
  for (const Rep to : kWidths) {
    steps.push_back({Op::Resize, rep, to, Operands::One});
    if (bits_of(to) >= bits_of(rep)) steps.push_back({Op::SignExtend, rep, to, Operands::One});
  }
  for (const Op op : binary_ops(rep)) {
    const Rep to = has(op, kCompares) ? Rep::W8 : rep;
    steps.push_back({op, rep, to, Operands::Same});
    for (const std::uint64_t constant : constants) steps.push_back({op, rep, to, side, constant});
  }
  return steps;
}

std::vector<std::uint64_t> inputs_of(Rep rep) {
  if (rep != Rep::W8) return boundaries(rep);
  std::vector<std::uint64_t> bytes(256);
  std::iota(bytes.begin(), bytes.end(), 0);
  return bytes;
}

// `start` is a constant, or kNone for the function's parameter.
void check_steps(Program& program, const std::vector<Step>& steps,
                 const std::vector<std::uint64_t>& inputs, Value start = kNone<Value>) {
  Builder code(program, Types{steps[0].from});
  Value value = start == kNone<Value> ? code.params()[0] : start;
  for (const Step& step : steps) value = step.emit(code, value);
  code.return_values(Values{value});
  Interpreter folded(program, code.body());
  for (const std::uint64_t input : inputs) {
    Outcome wanted{.bits = input};
    for (const Step& step : steps) wanted = step.after(wanted);
    if (wanted.ending == Ending::Undefined || folded.run({input}) == wanted) continue;
    FAIL() << steps.front().text() << "; last " << steps.back().text() << "; on " << input;
  }
}

TEST(IntegerFolds, KeepTheValueOfOneInstruction) {
  IntegerProgram program;
  for (const Rep rep : kWidths) {
    const std::vector<std::uint64_t> inputs = inputs_of(rep);
    for (const Operands side : {Operands::ConstantLast, Operands::ConstantFirst}) {
      for (const Step& step : steps_from(rep, inputs, side)) {
        ASSERT_NO_FATAL_FAILURE(check_steps(program, {step}, inputs));
        for (const std::uint64_t input : boundaries(rep))
          ASSERT_NO_FATAL_FAILURE(
              check_steps(program, {step}, {input}, program.number(rep, input)));
      }
    }
  }
}

TEST(IntegerFolds, KeepTheValueOfTwoInstructions) {
  IntegerProgram program;
  for (const Rep rep : kWidths) {
    const std::vector<std::uint64_t> inputs = inputs_of(rep);
    for (const Step& first : steps_from(rep, boundaries(rep))) {
      for (const Step& second : steps_from(first.to, boundaries(first.to)))
        ASSERT_NO_FATAL_FAILURE(check_steps(program, {first, second}, inputs));
    }
  }
}

}  // namespace
}  // namespace simile::ssa
