#include "middle/passes/ranges.h"

#include <algorithm>

#include "abi/object.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::int64_t kMaxOffset = 1 << 20;
constexpr int kSearchDepth = 3;

}  // namespace

Ranges::Ranges(const Program& program, const Body& body, const Cfg& cfg)
    : program_(program), body_(body), cfg_(cfg) {
  facts_.reserve(body.instrs.size());
  for (const Instr& instr : body.instrs) facts_.add({whole(instr.rep()), {}});
}

Ranges::Interval Ranges::whole(Rep rep) {
  if (rep == Rep::W8 || rep == Rep::W16) return {0, (1 << bits_of(rep)) - 1};
  return rep == Rep::W32 ? Interval{INT32_MIN, INT32_MAX} : Interval{INT64_MIN, INT64_MAX};
}

Ranges::Interval Ranges::interval(Value value) const {
  if (!is_constant(value)) return facts_[value].interval;
  const Constant& constant = program_.constant(value);
  const std::int64_t number =
      as_signed(constant.bits, bits_of(constant.rep()) == 64 ? Rep::W64 : Rep::W32);
  return {number, number};
}

void Ranges::enter(BlockId block) {
  for (; !scopes_.empty() && scopes_.back().block != cfg_.dominator(block); scopes_.pop_back()) {
    for (; trail_.size() > scopes_.back().trail_size; trail_.pop_back()) {
      facts_[trail_.back().first] = trail_.back().second;
    }
  }
  scopes_.push_back({block, trail_.size()});
  if (block == BlockId{0}) return;
  const BlockId source = cfg_.predecessors(block)[0];
  if (body_.last(source).op == Op::Branch) {
    assume(body_.operands(body_.last(source))[0], body_.edges(source)[0].target == block);
  }
  if (!cfg_.is_loop_header(block) || cfg_.predecessors(block)[1] < block) return;
  for (std::size_t i = 0; i < body_.blocks[block].param_count; ++i) define_counter(block, i);
}

// The sign of `next - start`, if `next` comes from `start` by checked steps in one direction.
std::optional<std::int64_t> Ranges::step_of(Value next, Value start) const {
  if (next == start) return 0;
  if (is_constant(next)) return std::nullopt;
  const Op op = body_.instrs[next].op;
  const std::span<const Value> operands = body_.operands(next);
  if ((op != Op::AddChecked && op != Op::SubChecked) || operands[0] != start ||
      !is_constant(operands[1])) {
    return std::nullopt;
  }
  return (interval(operands[1]).low > 0) == (op == Op::AddChecked) ? 1 : -1;
}

// A parameter that only rises keeps its first lower bound, and one that only falls its upper ones.
void Ranges::define_counter(BlockId header, std::size_t position) {
  const Value param = body_.blocks[header].params()[position];
  const auto passed = [&](BlockId source) { return body_.operands(body_.last(source))[position]; };
  bool rises = false;
  bool falls = false;
  for (const BlockId latch : cfg_.predecessors(header).subspan(1)) {
    const std::optional<std::int64_t> step = step_of(passed(latch), param);
    if (!step) return;
    rises |= *step > 0;
    falls |= *step < 0;
  }
  const Value first = passed(cfg_.predecessors(header)[0]);
  if (rises && !falls) assume_at_most(first, param, 0);
  if (falls && !rises) assume_at_most(param, first, 0);
}

std::pair<Ranges::Wide, Ranges::Wide> Ranges::exact(Op wrapping, Value left, Value right) const {
  const Interval a = interval(left);
  const Interval b = interval(right);
  if (wrapping == Op::Add) return {Wide{a.low} + b.low, Wide{a.high} + b.high};
  if (wrapping == Op::Sub) return {Wide{a.low} - b.high, Wide{a.high} - b.low};
  return std::minmax(
      {Wide{a.low} * b.low, Wide{a.low} * b.high, Wide{a.high} * b.low, Wide{a.high} * b.high});
}

bool Ranges::cannot_overflow(Op wrapping, Value left, Value right) const {
  const Interval limits = whole(program_.rep_of(body_, left));
  const auto [low, high] = exact(wrapping, left, right);
  return low >= limits.low && high <= limits.high;
}

void Ranges::define_arithmetic(Value value, Op wrapping, bool is_checked) {
  const std::span<const Value> operands = body_.operands(value);
  if (!is_checked && !cannot_overflow(wrapping, operands[0], operands[1])) return;
  Facts& facts = facts_[value];
  const auto [low, high] = exact(wrapping, operands[0], operands[1]);
  const auto clamp = [limits = facts.interval](Wide end) {
    return static_cast<std::int64_t>(std::clamp<Wide>(end, limits.low, limits.high));
  };
  facts.interval = {clamp(low), clamp(high)};
  if (wrapping == Op::Mul || is_constant(operands[0])) return;
  const Wide offset =
      wrapping == Op::Add ? Wide{interval(operands[1]).high} : -Wide{interval(operands[1]).low};
  if (offset <= kMaxOffset) {
    facts.bounds[0] = {operands[0], static_cast<std::int32_t>(std::max<Wide>(offset, -kMaxOffset))};
  }
}

void Ranges::define(Value value) {
  using enum Op;
  const Instr& instr = body_.instrs[value];
  const std::span<const Value> operands = body_.operands(instr);
  const Op op = instr.op;
  Interval& result = facts_[value].interval;
  if (has(op, kCompares)) return;
  if (const Forms* forms = forms_of(op))
    return define_arithmetic(value, forms->wrapping, op == forms->checked);
  if (op == Check) return assume(operands[0], true);
  if (op == Length) result = {0, abi::kMaxSequenceLength};
  if (info_of(op).family != Family::Integer || op == Bitcast) return;

  const Interval a = interval(operands[0]);
  const Interval b = interval(operands.back());
  const bool extends = op == SignExtend && program_.rep_of(body_, operands[0]) == Rep::W32;
  if (extends || (op == Resize && a.low >= 0 && a.high <= result.high)) result = a;
  if (op == And && (a.low >= 0 || b.low >= 0))
    result = {0, a.low < 0 ? b.high : b.low < 0 ? a.high : std::min(a.high, b.high)};
  if (op == UnsignedRem && b.low > 0) result = {0, b.high - 1};
  if (op == SignedRem && b.low > 0) result = {a.low >= 0 ? 0 : 1 - b.high, b.high - 1};
  if ((op == UnsignedQuot || op == SignedQuot) && a.low >= 0 && b.low > 0)
    result = {0, a.high / b.low};
  if ((op == ShiftRightSigned || (op == ShiftRight && a.low >= 0)) && b.low == b.high) {
    const std::uint64_t count = static_cast<std::uint64_t>(b.low) % bits_of(instr.rep());
    result = {a.low >> count, a.high >> count};
  }
}

// From here on, left <= right + offset, where the offset is 0 or -1.
void Ranges::assume_at_most(Value left, Value right, int offset) {
  const Interval a = interval(left);
  const Interval b = interval(right);
  if (Wide{a.low} > Wide{b.high} + offset) return;  // This code is dead.
  if (!is_constant(left)) {
    trail_.emplace_back(left, facts_[left]);
    Facts& facts = facts_[left];
    facts.interval.high = std::min(a.high, b.high + offset);
    if (!is_constant(right))
      facts.bounds = {Bound{right, offset}, facts.bounds[0], facts.bounds[1]};
  }
  if (!is_constant(right)) {
    trail_.emplace_back(right, facts_[right]);
    facts_[right].interval.low = std::max(b.low, a.low - offset);
  }
}

void Ranges::assume(Value condition, bool truth) {
  if (is_constant(condition)) return;
  const Op op = body_.instrs[condition].op;
  if (op != Op::Less && op != Op::Below && op != Op::Equal) return;
  const Value a = body_.operands(condition)[0];
  const Value b = body_.operands(condition)[1];
  if (program_.rep_of(body_, a) == Rep::Ptr) return;
  if (op == Op::Equal) {
    if (truth) return;
    if (is_at_most(a, b, 0, 1)) return assume_at_most(a, b, -1);
    if (is_at_most(b, a, 0, 1)) assume_at_most(b, a, -1);
    return;
  }
  const Value lower = truth ? a : b;
  const Value upper = truth ? b : a;
  if (op == Op::Below) {
    if (!is_natural(upper)) return;
    if (!is_natural(lower) && !is_constant(lower)) {
      trail_.emplace_back(lower, facts_[lower]);
      facts_[lower].interval.low = std::min<std::int64_t>(0, facts_[lower].interval.high);
    }
  }
  assume_at_most(lower, upper, truth ? -1 : 0);
}

bool Ranges::is_at_most(Value left, Value right, std::int64_t offset, int depth) const {
  if (left == right) return offset >= 0;
  if (Wide{interval(left).high} <= Wide{interval(right).low} + offset) return true;
  if (depth == 0 || is_constant(left)) return false;
  return std::ranges::any_of(facts_[left].bounds, [&](const Bound& bound) {
    return bound.value != kNone<Value> &&
           is_at_most(bound.value, right, offset - bound.offset, depth - 1);
  });
}

std::optional<bool> Ranges::decide(Op comparison, Value left, Value right) const {
  if (program_.rep_of(body_, left) == Rep::Ptr) return std::nullopt;
  if (comparison == Op::Below && (!is_natural(left) || !is_natural(right))) return std::nullopt;
  const bool is_equality = comparison == Op::Equal;
  if (is_at_most(left, right, -1, kSearchDepth)) return !is_equality;
  // NOLINTNEXTLINE(readability-suspicious-call-argument)
  if (is_at_most(right, left, is_equality ? -1 : 0, kSearchDepth)) return false;
  return std::nullopt;
}

}  // namespace simile::ssa
