#include "middle/passes/loop_facts.h"

#include <algorithm>

#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::int64_t kLargestWeight = 1024;  // It bounds strides too.

bool is_counter_rep(Rep rep) { return rep == Rep::W32 || rep == Rep::W64; }

}  // namespace

LoopFacts::LoopFacts(const Program& whole, const Body& function, const InnerLoop& inner)
    : program(whole), body(function), loop(inner) {
  survey_writes();
  courses_[loop.header()] = Course::Stays;
  for (const BlockId block : loop.blocks) {
    if (is_plain_ && course(block) == Course::Stays) visit(block);
  }
}

void LoopFacts::survey_writes() {
  writes_anywhere_ = program.handles_signals;
  for (const BlockId block : loop.blocks) {
    for (const Value value : body.blocks[block].all()) {
      const Instr& instr = body.instrs[value];
      if (instr.op == Op::Store || instr.op == Op::StoreElement)
        written_.push_back(program[instr.layout()].object);
      writes_anywhere_ |= instr.op == Op::Poke;
    }
  }
}

void LoopFacts::visit(BlockId block) {
  blocks.push_back(block);
  for (const Value param : body.blocks[block].params()) {
    const std::optional<std::int64_t> stride =
        block == loop.header() ? stride_of(program, body, loop, param) : std::nullopt;
    values_[param] = {.motion = stride ? Motion::Affine : Motion::Varying,
                      .stride = stride.value_or(0)};
  }
  for (const Value value : body.blocks[block].body()) {
    const Op op = body.instrs[value].op;
    const Motion motion = (values_[value] = classify(value)).motion;
    if (motion == Motion::Hoisted || motion == Motion::Settled)
      saved += op == Op::Check ? 1 : info_of(op).size;
    if (motion == Motion::Affine && has(op, kRaises)) ++saved;
    is_certain_ &= op != Op::Check || motion != Motion::Varying;
    has_written_ |= has(op, kWrites);
    is_plain_ &= !has(op, kCalls);
  }
  is_plain_ &= !has(body.last(block).op, kCalls);
  follow_edges(block);
}

ValueMotion LoopFacts::classify(Value value) {
  const Instr& instr = body.instrs[value];
  const std::span<const Value> operands = body.operands(instr);
  if (instr.op == Op::Check) return {settle(operands[0], true) ? Motion::Settled : Motion::Varying};
  const auto all = [&](bool (ValueMotion::*is)() const) {
    return std::ranges::all_of(operands, [&](Value operand) { return ((*this)[operand].*is)(); });
  };
  if (all(&ValueMotion::is_still)) return {can_hoist(instr) ? Motion::Hoisted : Motion::Varying};
  if (!all(&ValueMotion::is_linear)) return {Motion::Varying};
  const ValueMotion sum = classify_arithmetic(instr);
  if (sum.weight > kLargestWeight || std::abs(sum.stride) > kLargestWeight)
    return {Motion::Varying};
  return sum;
}

ValueMotion LoopFacts::classify_arithmetic(const Instr& instr) const {
  const std::span<const Value> operands = body.operands(instr);
  const ValueMotion left = (*this)[operands[0]];
  const ValueMotion right = (*this)[operands.back()];
  if (!is_counter_rep(instr.rep())) return {Motion::Varying};
  const Forms* const forms = forms_of(instr.op);
  const Op op = forms != nullptr ? forms->wrapping : instr.op;
  if (op == Op::Resize || op == Op::SignExtend) return left;
  if (op == Op::Add || op == Op::Sub) {
    return {.motion = Motion::Affine,
            .stride = op == Op::Add ? left.stride + right.stride : left.stride - right.stride,
            .weight = left.weight + right.weight};
  }
  std::int64_t factor = signed_number(program, operands.back()).value_or(0);
  if (op == Op::ShiftLeft) factor = factor > 0 && factor < 8 ? 1 << factor : 0;
  if ((op != Op::Mul && op != Op::ShiftLeft) || factor <= 0 || factor > kLargestWeight)
    return {Motion::Varying};
  return {.motion = Motion::Affine, .stride = left.stride * factor, .weight = left.weight * factor};
}

// What cannot be speculated relies on tests before it, or on what `drop-checks` has learned from
// them.
bool LoopFacts::can_hoist(const Instr& instr) const {
  const Op op = instr.op;
  if (op == Op::Load || op == Op::LoadElement) {
    return (op == Op::Load || is_certain_) && !writes_anywhere_ &&
           std::ranges::count(written_, program[instr.layout()].object) == 0;
  }
  if (!has(op, kShares) || !program.ignores_rounding(op) ||
      (op == Op::Bitcast && instr.type.is_pointer()))
    return false;
  return has(op, kSpeculates | kRaises) || is_certain_;
}

std::pair<Value, bool> LoopFacts::without_negation(Value condition) const {
  const Value negated = negated_by(program, body, condition);
  return negated == kNone<Value> ? std::pair(condition, false) : std::pair(negated, true);
}

bool LoopFacts::settle(Value condition, bool truth) {
  if ((*this)[condition].is_still()) return true;
  const auto [test, is_negated] = without_negation(condition);
  truth = truth != is_negated;
  if ((*this)[test].motion == Motion::Settled) return (*this)[test].truth == truth;
  const Op op = body.instrs[test].op;
  if (op != Op::Less && op != Op::Below && (op != Op::Equal || truth) &&
      (!is_overflow_test(op) || truth))
    return false;
  const ValueMotion left = (*this)[body.operands(test)[0]];
  const ValueMotion right = (*this)[body.operands(test)[1]];
  if (!left.is_linear() || !right.is_linear()) return false;
  const std::int64_t closing = truth ? left.stride - right.stride : right.stride - left.stride;
  if (op == Op::MulOverflows || (op == Op::Equal && closing == 0)) return false;
  if (is_overflow_test(op) && left.weight + right.weight > kLargestWeight) return false;
  is_counted_ |= !is_overflow_test(op) && (op == Op::Equal || closing > 0);
  values_[test] = {.motion = Motion::Settled, .truth = truth};
  return true;
}

bool LoopFacts::stays_in(BlockId block) const {
  const auto is_rare = [&](Value value) { return body.instrs[value].op == Op::Rare; };
  return loop.holds(block) && std::ranges::none_of(body.blocks[block].body(), is_rare);
}

std::optional<bool> LoopFacts::settled_branch(BlockId block) const {
  const auto known = settled_branches_.find(block);
  return known == settled_branches_.end() ? std::nullopt : std::optional(known->second);
}

void LoopFacts::follow_edges(BlockId block) {
  const Instr& end = body.last(block);
  const std::span<const Edge> edges = body.edges(block);
  if (end.op == Op::Branch && stays_in(edges[0].target) != stays_in(edges[1].target)) {
    const bool truth = stays_in(edges[0].target);
    if (settle(body.operands(end)[0], truth)) {
      settled_branches_[block] = truth;
      courses_[edges[truth ? 0 : 1].target] = Course::Stays;
      saved += block == loop.header() ? 0 : 1;
      return;
    }
  }
  is_certain_ &= edges.size() == 1;
  for (const Edge& edge : edges) {
    if (edge.target == loop.header()) continue;
    const Course course = stays_in(edge.target) ? Course::Stays
                          : has_written_        ? Course::Leaves
                                                : Course::Retries;
    courses_[edge.target] = course;
    has_side_exit |= course != Course::Stays;
    is_plain_ &=
        course == Course::Stays ||
        (end.op != Op::Jump && (course == Course::Retries || is_short_way_out(body, edge.target)));
  }
}

}  // namespace simile::ssa
