#include "back/lower/plan.h"

#include <algorithm>
#include <utility>

#include "abi/machine.h"
#include "middle/ssa/tail_calls.h"
#include "support/span.h"

namespace simile::lower {
namespace {

using ssa::BlockId;
using ssa::Op;
using ssa::Value;

// An instruction waits for its user across at most this many others. That bounds the recursion of
// lowering, and how much longer its operands live.
constexpr std::uint32_t kLongestWait = 32;
constexpr std::uint32_t kLargestBumpedSequence = 128;

}  // namespace

bool is_load(Op op) {
  return op == Op::Field || op == Op::Load || op == Op::Element || op == Op::LoadElement ||
         op == Op::Tag || op == Op::Length || op == Op::Peek || op == Op::GetGlobal;
}

void Plan::analyse(const ssa::Body& body) {
  body_ = &body;
  values_.assign(body.instrs.size(), {});
  blocks_.assign(body.blocks.size(), {});
  next_pause_ = body.instrs.size();
  for (std::uint32_t i = body.blocks.size(); i-- > 0;) {
    find_headers_and_rarity(id_at<BlockId>(i));
    time_instrs(id_at<BlockId>(i));
    drop_unread_origins(id_at<BlockId>(i));
  }
  blocks_[BlockId{0}].is_cold = false;
  blocks_[BlockId{0}].allowance = 0;
  for (const BlockId block : body.blocks.ids()) {
    warm_successors(block);
    place_limit_checks(block);
  }
}

// Going backwards, all of a value's users are seen before it.
void Plan::time_instrs(BlockId id) {
  const ssa::Block& block = body_->blocks[id];
  std::uint32_t next_write = block.end - 1;
  for (std::uint32_t at = block.end; at-- > block.first;) {
    const auto value = id_at<Value>(at);
    values_[value].timing = choose_timing(value, next_write);
    if (timing(value) == Timing::Never) continue;
    count_uses(value);
    const ssa::Instr& instr = body_->instrs[value];
    const bool interrupts = program_.handles_signals && has(instr.op, ssa::kSafepoint);
    if (has(instr.op, ssa::kWrites) || interrupts) next_write = at;
    if (has(instr.op, ssa::kCalls)) next_pause_ = at;
    if (instr.op == Op::Rare) blocks_[id].is_rare = true;
  }
  if (blocks_[id].is_header) next_pause_ = block.first;
}

// An exception needs no origin if a local handler is sure to take it without naming it. A handler
// that names it starts with a pure call of C, which reads the origin.
void Plan::drop_unread_origins(BlockId id) {
  bool is_needed = false;
  for (const ssa::Edge& edge : body_->edges(id)) is_needed |= blocks_[edge.target].needs_origin;
  for (std::uint32_t at = body_->blocks[id].end; at-- > body_->blocks[id].first;) {
    const ssa::Instr& instr = body_->instrs[id_at<Value>(at)];
    if (instr.op == Op::Origin && !std::exchange(is_needed, false)) {
      values_[id_at<Value>(at)].timing = Timing::Never;
    }
    is_needed |=
        instr.op == Op::Raise || (instr.op == Op::CallC && program_[instr.import()].is_pure);
  }
  blocks_[id].needs_origin = is_needed;
}

bool Plan::keeps_caller(Value tail_call) const {
  return ssa::keeps_caller(program_, body_->instrs[tail_call]);
}

// Nothing waits past a write or a call, which could change what it reads or keep its operands from
// being collected.
Timing Plan::choose_timing(Value value, std::uint32_t next_write) const {
  const ssa::Instr& instr = body_->instrs[value];
  const ValueFacts& facts = values_[value];
  if (facts.uses == 0) {
    return has(instr.op, ssa::kDrops) ? Timing::Never : Timing::InPlace;
  }
  const std::uint32_t deadline = std::min(next_write, index_of(value) + kLongestWait);
  if (facts.uses == 1 && facts.needed_at <= deadline && can_wait(instr)) return Timing::AtUse;
  return facts.is_only_tested && can_repeat(instr, facts.needed_at) ? Timing::AtEachTest
                                                                    : Timing::InPlace;
}

void Plan::count_uses(Value user) {
  const ssa::Instr& instr = body_->instrs[user];
  if (instr.op == Op::Result) return;
  const ValueFacts& facts = values_[user];
  const bool is_moved = facts.timing != Timing::InPlace;
  const bool tests = instr.op == Op::Branch || instr.op == Op::Check ||
                     (is_moved && facts.is_only_tested && is_negation(instr));
  for (const Value operand : ssa::read_operands(*body_, instr)) {
    if (ssa::is_constant(operand)) continue;
    ValueFacts& used = values_[operand];
    used.uses = used.uses == 0 && facts.timing != Timing::AtEachTest ? 1 : 2;
    used.needed_at = std::max(used.needed_at, is_moved ? facts.needed_at : index_of(user));
    used.is_only_tested &= tests;
  }
}

bool Plan::is_negation(const ssa::Instr& instr) const {
  if (instr.op != Op::Xor) return false;
  const Value mask = body_->operands(instr)[1];
  return ssa::is_constant(mask) && program_.constant(mask).bits == 1;
}

// Whether a condition can be tested again at each use. Its operands then stay live instead of its
// result, so either no call or loop may come first, or it must compare with a constant that is no
// object.
bool Plan::can_repeat(const ssa::Instr& instr, std::uint32_t until) const {
  if (!has(instr.op, ssa::kCompares) || is_overflow_test(instr.op)) return is_negation(instr);
  const std::span<const Value> operands = body_->operands(instr);
  const auto keeps_no_object = [&](Value operand) {
    return ssa::is_constant(operand) &&
           (program_.constant(operand).rep() != ssa::Rep::Ptr ||
            program_.constant(operand).kind == ssa::ConstantKind::Code);
  };
  return until <= next_pause_ || std::ranges::any_of(operands, keeps_no_object);
}

bool Plan::can_wait(const ssa::Instr& instr) const {
  if (is_load(instr.op) || has(instr.op, ssa::kCompares)) return true;
  return has(instr.op, ssa::kSpeculates) && instr.operand_count == 2 &&
         ssa::is_constant(body_->operands(instr)[1]);
}

void Plan::find_headers_and_rarity(BlockId block) {
  const Op last = body_->instrs[body_->blocks[block].last()].op;
  const std::span<const ssa::Edge> edges = body_->edges(block);
  bool is_rare = !edges.empty() || last == Op::Raise || last == Op::Unreachable;
  for (const ssa::Edge& edge : edges) {
    if (edge.target <= block) blocks_[edge.target].is_header = true;
    is_rare = is_rare && blocks_[edge.target].is_rare;
  }
  blocks_[block].is_rare = is_rare;
}

// A loop is never cold, however it was reached.
void Plan::warm_successors(BlockId block) {
  BlockFacts& facts = blocks_[block];
  if (facts.is_header) facts.is_cold = false;
  if (facts.is_cold) return;
  const std::span<const ssa::Edge> edges = body_->edges(block);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (!is_unlikely(block, i)) blocks_[edges[i].target].is_cold = false;
  }
}

bool Plan::is_unlikely(BlockId block, std::size_t edge) const {
  if (blocks_[body_->edges(block)[edge].target].is_rare && !blocks_[block].is_rare) return true;
  const ssa::Instr& last = body_->instrs[body_->blocks[block].last()];
  if (has(last.op, ssa::kTries)) return edge == 1;
  if (last.op != Op::Branch || edge != 0) return false;
  const Value condition = body_->operands(last)[0];
  return !ssa::is_constant(condition) && is_overflow_test(body_->instrs[condition].op);
}

// A check comes as late as it can, and serves every later allocation that the slack covers.
void Plan::place_limit_checks(BlockId block) {
  std::uint32_t allowance = blocks_[block].is_header ? 0 : blocks_[block].allowance;
  for (const Value value : body_->blocks[block].all()) {
    const ssa::Instr& instr = body_->instrs[value];
    if (instr.op == Op::New || instr.op == Op::NewSequence) {
      if (timing(value) == Timing::Never) continue;
      const std::optional<std::uint32_t> size = bumped_size(value);
      if (size && *size > allowance) {
        values_[value].checks_limit = true;
        allowance = abi::kAllocationSlack;
      }
      allowance = size ? allowance - *size : 0;
    } else if (instr.op == Op::Poll) {
      allowance = abi::kAllocationSlack;
    } else if (has(instr.op, ssa::kCalls)) {
      if (instr.op != Op::CallC || !program_[instr.import()].is_pure) allowance = 0;
    }
  }
  for (const ssa::Edge& edge : body_->edges(block)) {
    blocks_[edge.target].allowance = std::min(blocks_[edge.target].allowance, allowance);
  }
}

std::optional<std::uint32_t> Plan::bumped_size(Value value) const {
  const ssa::Instr& instr = body_->instrs[value];
  const lir::Shape& shape = shapes_[instr.layout()];
  if (instr.op == Op::New) {
    if (shape.record_size() > abi::kAllocationSlack) return std::nullopt;
    return shape.record_size();
  }
  const Value length = body_->operands(instr)[0];
  if (!ssa::is_constant(length)) return std::nullopt;
  const std::uint64_t count = program_.constant(length).bits;
  if (count > kLargestBumpedSequence || shape.sequence_size(count) > kLargestBumpedSequence) {
    return std::nullopt;
  }
  return shape.sequence_size(count);
}

lir::Barrier Plan::barrier(Value stored, bool into_object) const {
  using lir::Barrier;
  if (ssa::is_constant(stored)) return Barrier::None;
  const ssa::Instr& instr = body_->instrs[stored];
  if (instr.type.object() == ssa::ClassId::None || instr.op == Op::Bitcast) return Barrier::None;
  if (!into_object) return Barrier::Value;
  return instr.op == Op::New ? Barrier::Object : Barrier::ObjectAndValue;
}

}  // namespace simile::lower
