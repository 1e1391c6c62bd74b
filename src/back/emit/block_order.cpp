#include "back/emit/block_order.h"

#include <algorithm>

namespace simile::emit {

using regalloc::StepKind;

void BlockOrder::arrange(const Allocated& input) {
  input_ = input;
  function_ = &input.function->flow;
  order_.clear();
  skip_empty_blocks();
  count_edges();
  place_hot_blocks();
  // A loop that only cold blocks reach is hot, but no trace has found it.
  for (const bool cold : {false, true}) {
    for (const BlockId block : function_->blocks.ids()) {
      if (is_kept(block, cold) && !nodes_[block].is_placed) order_.push_back(block);
    }
  }
}

// The entry and the loops' headers always stay, so every chain of jumps ends.
void BlockOrder::skip_empty_blocks() {
  nodes_.resize(function_->blocks.size());
  for (const BlockId block : function_->blocks.ids()) nodes_[block] = {.destination = block};
  for (std::uint32_t i = nodes_.size(); i-- > 1;) {
    const auto block = id_at<BlockId>(i);
    const regalloc::AllocatedBlock& steps = input_.allocation->blocks[block];
    if (!function_->blocks[block].empty() && function_->last(block).has(regalloc::kJumps) &&
        !input_.flow->is_header(block) && is_silent(steps.body) && is_silent(steps.edge)) {
      nodes_[block].destination = destination(function_->successors(block)[0]);
    }
  }
}

bool BlockOrder::is_silent(regalloc::StepRange range) const {
  return std::ranges::all_of(input_.allocation->steps(range), [&](const regalloc::Step& step) {
    if (step.kind == StepKind::Instr)
      return needs_no_code(input_.function->instructions[step.instr].op);
    return step.kind != StepKind::Move && step.kind != StepKind::Swap && input_.frame_words == 0;
  });
}

bool BlockOrder::is_kept(BlockId block, bool cold) const {
  return !function_->blocks[block].empty() && function_->blocks[block].is_cold == cold &&
         destination(block) == block;
}

void BlockOrder::count_edges() {
  const regalloc::Flow& flow = *input_.flow;
  for (const BlockId block : function_->blocks.ids()) {
    const BlockId around = flow.is_header(block) ? flow.parent_of(block) : flow.loop_of(block);
    if (around != regalloc::kNoLoop) nodes_[block].depth = nodes_[around].depth + 1;
    if (ready_.size() < nodes_[block].depth + 2) ready_.resize(nodes_[block].depth + 2);
    if (!is_kept(block, false)) continue;
    for (const BlockId successor : function_->successors(block)) {
      if (destination(successor) > block) ++nodes_[destination(successor)].awaited;
    }
  }
}

// Depth first, but a join waits for all its predecessors, and a loop's exits for the whole loop.
void BlockOrder::place_hot_blocks() {
  ready_[0].push_back(BlockId{0});
  for (std::uint32_t depth = 0; depth != 0 || !ready_[0].empty();) {
    if (ready_[depth].empty()) {
      --depth;
      continue;
    }
    const BlockId block = ready_[depth].back();
    ready_[depth].pop_back();
    order_.push_back(block);
    nodes_[block].is_placed = true;
    const std::span<const BlockId> successors = function_->successors(block);
    if (prefers_second(block)) {
      for (const BlockId successor : successors) release(block, successor);
    } else {
      for (std::size_t i = successors.size(); i-- > 0;) release(block, successors[i]);
    }
    ++depth;  // If the block heads a loop, the loop's body is ready one level deeper.
  }
}

void BlockOrder::release(BlockId from, BlockId successor) {
  const BlockId block = destination(successor);
  if (block <= from || --nodes_[block].awaited != 0 || function_->blocks[block].is_cold) return;
  ready_[nodes_[block].depth].push_back(block);
}

// Things are seldom equal: most lists are not empty, and most counters not zero.
bool BlockOrder::prefers_second(BlockId block) const {
  const lir::Instruction& last = input_.function->last(block);
  if (last.use != lir::Use::Branch) return false;
  if (last.op == lir::Op::Compare && last.condition == lir::Condition::Equal) return true;
  if (last.op == lir::Op::Compare && last.condition == lir::Condition::NotEqual) return false;
  return function_->successors(block)[1] < function_->successors(block)[0];
}

}  // namespace simile::emit
