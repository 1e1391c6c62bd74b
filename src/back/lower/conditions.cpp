// Comparisons, each fused with the branch or the check that uses it.
#include <bit>
#include <utility>

#include "abi/object.h"
#include "back/lower/context.h"

namespace simile::lower {
namespace {

using lir::Condition;
using lir::Use;

constexpr unsigned kMostSelects = 2;

// For the same test with its operands exchanged.
Condition mirrored(Condition condition) {
  if (condition == Condition::Less) return Condition::Greater;
  return condition == Condition::Below ? Condition::Above : condition;
}

Draft compare_with_constant(Context& cx, Value value, std::int64_t constant, Condition condition) {
  lir::Instruction test{.op = Lir::Compare, .size = cx.size_of(value), .condition = condition};
  if (condition == Condition::Equal && cx.is_waiting(value, Op::And)) {
    const std::optional<std::int64_t> mask = small_constant(cx, cx.operand(value, 1), test.size);
    const bool asks_for_bit = constant > 0 && constant == mask &&
                              std::has_single_bit(static_cast<std::uint64_t>(constant));
    if (mask && (constant == 0 || asks_for_bit)) {
      test.op = Lir::TestBits;
      if (asks_for_bit) test.condition = Condition::NotEqual;
      if (*mask >= 0 && *mask <= UINT8_MAX) test.size = 1;
      return Draft(test, register_or_memory(cx, cx.operand(value, 0)), {immediate(*mask)});
    }
  }
  if (cx.is_waiting_load(value)) {
    // A narrow field is compared where it lies, unless its top bit or that of the constant could be
    // taken for a sign. That of a length is never set.
    const unsigned size = loaded_size(cx, value);
    const std::int64_t largest = size == 4 ? INT32_MAX : INT8_MAX;
    const bool is_signed = condition == Condition::Less || condition == Condition::Greater;
    if (size < test.size && constant >= 0 && constant <= largest && (size == 4 || !is_signed)) {
      test.size = static_cast<std::uint8_t>(size);
      return Draft(test, address_of(cx, value), {immediate(constant)});
    }
  }
  return Draft(test, register_or_memory(cx, value), {immediate(constant)});
}

Draft compare(Context& cx, Value value, Condition condition) {
  Value left = cx.operand(value, 0);
  Value right = cx.operand(value, 1);
  const std::uint8_t size = cx.size_of(left);
  if (!small_constant(cx, right, size) &&
      (small_constant(cx, left, size) || folds_as_memory(cx, left))) {
    std::swap(left, right);
    condition = mirrored(condition);
  }
  if (const std::optional<std::int64_t> constant = small_constant(cx, right, size)) {
    return compare_with_constant(cx, left, *constant, condition);
  }
  const VReg first = in_register(cx, left);
  return Draft({.op = Lir::Compare, .size = size, .condition = condition}, from(first),
               register_or_memory(cx, right));
}

// `a < b` is tested as `b > a`, because on every target one condition is then false for a NaN.
Draft compare_reals(Context& cx, Value value, Condition condition) {
  Value first = cx.operand(value, 1);
  Value second = cx.operand(value, 0);
  if (condition == Condition::RealEqual && ssa::is_constant(first)) std::swap(first, second);
  const VReg loaded = in_register(cx, first);
  return Draft({.op = Lir::CompareReals, .size = cx.size_of(first), .condition = condition},
               from(loaded), any_source(cx, second));
}

Draft overflow_test(Context& cx, Value value, Lir op) {
  Draft test = arithmetic(cx, value, op);
  test.instruction.condition = Condition::Overflow;
  test.registers.result = cx.out.new_vreg(Kind::Integer);
  cx.tested = {value, test.registers.result};
  return test;
}

Draft condition_of(Context& cx, Value value) {
  const Op op = cx.instr_of(value).op;
  if (op == Op::Equal) return compare(cx, value, Condition::Equal);
  if (op == Op::Less) return compare(cx, value, Condition::Less);
  if (op == Op::Below) return compare(cx, value, Condition::Below);
  if (op == Op::AddOverflows) return overflow_test(cx, value, Lir::Add);
  if (op == Op::SubOverflows) return overflow_test(cx, value, Lir::Sub);
  if (op == Op::MulOverflows) return overflow_test(cx, value, Lir::Mul);
  if (op == Op::RealEqual) return compare_reals(cx, value, Condition::RealEqual);
  if (op == Op::RealLess) return compare_reals(cx, value, Condition::RealGreater);
  if (op == Op::RealLessEqual) return compare_reals(cx, value, Condition::RealAtLeast);
  return compare_with_constant(cx, cx.operand(value, 0), abi::kImmediateLimit, Condition::Below);
}

// The condition that a bool is true.
Draft test_of(Context& cx, Value truth, Use use) {
  bool is_negated = false;
  while (cx.is_waiting(truth, Op::Xor) && cx.number(cx.operand(truth, 1)) == 1U) {
    truth = cx.operand(truth, 0);
    is_negated = !is_negated;
  }
  const bool fuses = cx.is_waiting(truth) && has(cx.instr_of(truth).op, ssa::kCompares);
  Draft test =
      fuses ? condition_of(cx, truth) : compare_with_constant(cx, truth, 0, Condition::Equal);
  if (is_negated == fuses) test.instruction.condition = negated(test.instruction.condition);
  test.instruction.use = use;
  return test;
}

std::span<const Value> jump_arguments(const Context& cx, const ssa::Edge& arm) {
  return cx.body->operands(cx.body->blocks[arm.target].last());
}

// Whether the Branch only picks between values, by their order, as `min` does. That is often hard
// to predict. A test for equality seldom is, and is worth it only between constants.
bool only_selects(const Context& cx, Value branch) {
  const ssa::Body& body = *cx.body;
  const std::span<const ssa::Edge> edges = body.edges(cx.block);
  for (const ssa::Edge& edge : edges) {
    const ssa::Block& arm = body.blocks[edge.target];
    if (!arm.body().empty() || cx.instr_of(arm.last()).op != Op::Jump) return false;
  }
  if (body.edges(edges[0].target)[0].target != body.edges(edges[1].target)[0].target) return false;
  Value truth = cx.operand(branch, 0);
  if (cx.is_waiting(truth, Op::Xor)) truth = cx.operand(truth, 0);
  const bool is_order = cx.instr_of(truth).op == Op::Less || cx.instr_of(truth).op == Op::Below;
  if (!is_order && !cx.is_waiting(truth, Op::Equal)) return false;

  const std::span<const Value> if_true = jump_arguments(cx, edges[0]);
  const std::span<const Value> if_false = jump_arguments(cx, edges[1]);
  unsigned selects = 0;
  for (std::size_t i = 0; i < if_true.size(); ++i) {
    if (if_true[i] == if_false[i]) continue;
    if (is_real(cx.rep_of(if_true[i])) || ++selects > kMostSelects) return false;
    if (!is_order && !(cx.number(if_true[i]) && cx.number(if_false[i]))) return false;
  }
  return true;
}

// Everything is loaded before the comparison, since loading a constant may change the flags.
void lower_selects(Context& cx, Value branch) {
  const std::span<const ssa::Edge> edges = cx.body->edges(cx.block);
  const std::span<const Value> if_true = jump_arguments(cx, edges[0]);
  const std::span<const Value> if_false = jump_arguments(cx, edges[1]);
  std::array<std::optional<Draft>, kMostSelects> selects;
  std::size_t count = 0;
  gather(cx, if_false);
  for (std::size_t i = 0; i < if_true.size(); ++i) {
    if (if_true[i] == if_false[i]) continue;
    const VReg otherwise = in_register(cx, if_false[i]);
    Draft select({Lir::Select}, from(otherwise), from(in_register(cx, if_true[i])));
    select.registers.result = cx.out.new_vreg(kind_of(cx.rep_of(if_true[i])));
    cx.arguments[i].value = select.registers.result;
    selects[count++] = select;
  }
  const Draft test = test_of(cx, cx.operand(branch, 0), Use::Flags);
  cx.out.add(test);
  for (std::optional<Draft>& select : selects) {
    if (!select) break;
    select->instruction.condition = test.instruction.condition;
    cx.out.add(*select);
  }
  jump_with_arguments(cx, cx.body->edges(edges[0].target)[0].target);
}

}  // namespace

VReg lower_set(Context& cx, Value value) {
  Draft test = condition_of(cx, value);
  test.instruction.use = Use::Set;
  return test.registers.result != kNoVReg ? cx.out.add(test) : cx.out.add_with_result(test);
}

void lower_check(Context& cx, Value check) {
  Draft test = test_of(cx, cx.operand(check, 0), Use::Check);
  test.instruction.target = lir::Symbol::object(cx.operand(check, 1));
  cx.out.add(test);
}

void lower_branch(Context& cx, Value branch) {
  if (only_selects(cx, branch)) return lower_selects(cx, branch);
  const std::span<const ssa::Edge> edges = cx.body->edges(cx.block);
  if (cx.out.add(test_of(cx, cx.operand(branch, 0), Use::Branch)) != kNoVReg) {
    cx.tested.successors = {edges[0].target, edges[1].target};
  }
  for (const ssa::Edge& edge : edges) go_to(cx, edge.target, Arrival::Plain);
}

}  // namespace simile::lower
