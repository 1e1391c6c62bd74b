// Selection of comparisons, each fused with the branch or the check that uses it.
#include <utility>

#include "abi/object.h"
#include "back/x64/selector.h"

namespace simile::x64 {
namespace {

constexpr unsigned kMostConditionalMoves = 2;

// For the same test with its operands exchanged.
Condition mirrored(Condition condition) {
  if (condition == Condition::Less) return Condition::Greater;
  return condition == Condition::Below ? Condition::Above : condition;
}

}  // namespace

using enum Mnemonic;
using regalloc::kNoVReg;
using regalloc::VReg;
using ssa::Op;

Selector::Draft Selector::condition(Value value) {
  const Op op = instr_of(value).op;
  if (op == Op::Equal) return compare(value, Condition::Equal);
  if (op == Op::Less) return compare(value, Condition::Less);
  if (op == Op::Below) return compare(value, Condition::Below);
  if (op == Op::AddOverflows) return overflow_test(value, Add);
  if (op == Op::SubOverflows) return overflow_test(value, Sub);
  if (op == Op::MulOverflows) return overflow_test(value, Imul);
  if (op == Op::IsImmediate) {
    return compare_with_constant(operand(value, 0), abi::kImmediateLimit, Condition::Below);
  }
  // An unordered comparison sets the flags for "below", so ask whether the right one is above.
  Condition condition = Condition::RealEqual;
  if (op != Op::RealEqual)
    condition = op == Op::RealLess ? Condition::Above : Condition::AboveOrEqual;
  return compare_reals(operand(value, 1), operand(value, 0), condition);
}

Selector::Draft Selector::compare(Value value, Condition condition) {
  Value left = operand(value, 0);
  Value right = operand(value, 1);
  if (!ssa::is_constant(right) && (ssa::is_constant(left) || folds_as_memory(left))) {
    std::swap(left, right);
    condition = mirrored(condition);
  }
  const std::uint8_t size = size_of(rep_of(left));
  if (const std::optional<std::int64_t> constant = small_constant(right, size)) {
    return compare_with_constant(left, *constant, condition);
  }
  const VReg first = in_register(left);
  return draft({Form::Set, Cmp, size, condition}, first, register_or_memory(right), 0);
}

Selector::Draft Selector::compare_with_constant(Value value, std::int64_t constant,
                                                Condition condition) {
  Operation test{Form::Set, Cmp, size_of(rep_of(value)), condition};
  test.constant = immediate(constant);
  if (condition == Condition::Equal && is_waiting(value, Op::And)) {
    const std::optional<std::int64_t> mask = small_constant(operand(value, 1), test.size);
    const bool asks_for_bit =
        mask && constant > 0 && constant == *mask && (*mask & (*mask - 1)) == 0;
    if (mask && (constant == 0 || asks_for_bit)) {
      test.mnemonic = Test;
      test.constant = immediate(*mask);
      if (asks_for_bit) test.condition = Condition::NotEqual;
      if (*mask >= 0 && *mask <= UINT8_MAX) test.size = 1;
      return draft(test, kNoVReg, register_or_memory(operand(value, 0)), 0);
    }
  }
  if (is_waiting_load(value)) {
    // A narrow field is compared where it lies, unless its top bit or that of the constant could be
    // taken for a sign. That of a length is never set.
    const unsigned size = loaded_size(value);
    const std::int64_t largest = size == 4 ? INT32_MAX : INT8_MAX;
    const bool is_signed = condition == Condition::Less || condition == Condition::Greater;
    if (size < test.size && constant >= 0 && constant <= largest && (size == 4 || !is_signed)) {
      test.size = static_cast<std::uint8_t>(size);
      return draft(test, kNoVReg, address_of(value), 0);
    }
  }
  return draft(test, kNoVReg, register_or_memory(value), 0);
}

Selector::Draft Selector::compare_reals(Value left, Value right, Condition condition) {
  if (condition == Condition::RealEqual && ssa::is_constant(left)) std::swap(left, right);
  const VReg first = in_register(left);
  return draft({Form::Set, CompareReal, size_of(rep_of(left)), condition}, first, source(right), 0);
}

Selector::Draft Selector::overflow_test(Value value, Mnemonic mnemonic) {
  Draft test = arithmetic(value, mnemonic);
  test.operation.condition = Condition::Overflow;
  test.instr.result = new_vreg(Kind::Integer);
  tested_ = {value, test.instr.result};
  return test;
}

// The condition that a bool is true.
Selector::Draft Selector::test_of(Value truth) {
  bool is_negated = false;
  while (is_waiting(truth, Op::Xor) && number(operand(truth, 1)) == 1U) {
    truth = operand(truth, 0);
    is_negated = !is_negated;
  }
  const bool fuses = !ssa::is_constant(truth) && vregs_[truth] == kNoVReg &&
                     has(instr_of(truth).op, ssa::kCompares);
  Draft test = fuses ? condition(truth) : compare_with_constant(truth, 0, Condition::Equal);
  if (is_negated == fuses) test.operation.condition = negated(test.operation.condition);
  return test;
}

VReg Selector::select_set(Value value) {
  Draft test = condition(value);
  test.operation.form = Form::Set;
  if (test.instr.result != kNoVReg) return add(test);
  test.instr.traits |= regalloc::kSharesAny;
  return add_with_result(test, Kind::Integer);
}

void Selector::select_check(Value value) {
  Draft test = test_of(operand(value, 0));
  test.operation.form = Form::Check;
  test.operation.exception = static_cast<lir::Address>(data_.bits_of(operand(value, 1)));
  add(test);
}

void Selector::select_branch(Value value) {
  Draft test = test_of(operand(value, 0));
  test.operation.form = Form::Branch;
  add(test);
  const std::span<const ssa::Edge> edges = body_->edges(block_);
  if (test.instr.result != kNoVReg) tested_.successors = {edges[0].target, edges[1].target};
}

std::span<const ssa::Value> Selector::jump_arguments(ssa::BlockId block) const {
  return body_->operands(body_->blocks[block].last());
}

// Whether its Branch only picks between values, by their order, as `min` does. That is often hard
// to predict, unlike a test for equality.
bool Selector::selects_by_moves(ssa::BlockId block) const {
  const std::span<const ssa::Edge> edges = body_->edges(block);
  for (const ssa::Edge& edge : edges) {
    const ssa::Block& arm = body_->blocks[edge.target];
    if (!arm.body().empty() || instr_of(arm.last()).op != Op::Jump) return false;
  }
  if (body_->edges(edges[0].target)[0].target != body_->edges(edges[1].target)[0].target)
    return false;
  Value truth = operand(body_->blocks[block].last(), 0);
  if (is_waiting(truth, Op::Xor)) truth = operand(truth, 0);
  if (!is_waiting(truth, Op::Less) && !is_waiting(truth, Op::Below)) return false;

  const std::span<const Value> if_true = jump_arguments(edges[0].target);
  const std::span<const Value> if_false = jump_arguments(edges[1].target);
  unsigned moves = 0;
  for (std::size_t i = 0; i < if_true.size(); ++i) {
    if (if_true[i] == if_false[i]) continue;
    if (is_real(rep_of(if_true[i])) || ++moves > kMostConditionalMoves) return false;
  }
  return true;
}

// Everything is loaded before the comparison, since loading a constant may change the flags.
void Selector::select_moves(ssa::BlockId block) {
  const std::span<const ssa::Edge> edges = body_->edges(block);
  const std::span<const Value> if_true = jump_arguments(edges[0].target);
  const std::span<const Value> if_false = jump_arguments(edges[1].target);
  std::array<Draft, kMostConditionalMoves> moves{};
  std::size_t count = 0;
  gather(if_false);
  for (std::size_t i = 0; i < if_true.size(); ++i) {
    if (if_true[i] == if_false[i]) continue;
    const VReg otherwise = in_register(if_false[i]);
    Draft& move = moves[count++] = binary_draft(Cmov, 8, otherwise, from(in_register(if_true[i])));
    arguments_[i].value = move.instr.result = new_vreg(kind_of(rep_of(if_true[i])));
  }
  Draft test = test_of(operand(body_->blocks[block].last(), 0));
  test.operation.form = Form::Compare;
  add(test);
  for (Draft& move : std::span(moves).first(count)) {
    move.operation.condition = test.operation.condition;
    add(move);
  }
  jump_with_arguments(body_->edges(edges[0].target)[0].target);
}

}  // namespace simile::x64
