// The order of a function's blocks in its code. Likely paths fall through, each loop is
// contiguous, cold blocks come last, and blocks that only jump are left out.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "back/emit/allocated.h"

namespace simile::emit {

class BlockOrder {
 public:
  using BlockId = regalloc::BlockId;

  void arrange(const Allocated& input);

  std::span<const BlockId> blocks() const { return order_; }
  // Where a jump to `block` goes in the end, past any blocks that only jump.
  BlockId destination(BlockId block) const { return nodes_[block].destination; }

 private:
  struct Node {
    BlockId destination;
    std::uint32_t awaited = 0;  // Its forward edges from blocks that are still to be placed.
    std::uint32_t depth = 0;    // The loops around it, not counting one that it heads.
    bool is_placed = false;
  };

  void skip_empty_blocks();
  bool is_silent(regalloc::StepRange range) const;
  bool is_kept(BlockId block, bool cold) const;
  void count_edges();
  void place_hot_blocks();
  void release(BlockId from, BlockId successor);
  bool prefers_second(BlockId block) const;

  Allocated input_{};
  const regalloc::Function* function_ = nullptr;
  Store<BlockId, Node> nodes_;
  std::vector<std::vector<BlockId>> ready_;  // The blocks that can be placed next, by loop depth.
  std::vector<BlockId> order_;
};

}  // namespace simile::emit
