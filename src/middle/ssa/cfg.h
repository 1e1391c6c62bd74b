// A body's control-flow graph: predecessors, dominators and loops.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "middle/ssa/ir.h"
#include "support/forest.h"

namespace simile::ssa {

class Cfg {
 public:
  explicit Cfg(const Body& body);

  std::span<const BlockId> predecessors(BlockId block) const {  // In rising order.
    return {predecessors_.data() + nodes_[block].first, nodes_[block].count};
  }
  bool is_loop_header(BlockId block) const {
    return nodes_[block].count > 0 && predecessors(block).back() >= block;
  }
  BlockId dominator(BlockId block) const { return dominators_.parent(block); }
  bool dominates(BlockId above, BlockId below) const {
    return nodes_[below].rank - nodes_[above].rank < nodes_[above].subtree;
  }
  // The dominator tree's preorder. Each block follows its predecessors, back edges aside.
  std::span<const BlockId> preorder() const { return preorder_; }

 private:
  struct Node {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t rank = 0;
    std::uint32_t subtree = 1;
  };

  void find_predecessors(const Body& body);
  void find_dominators();
  void rank_blocks();

  Store<BlockId, Node> nodes_;
  Forest<BlockId> dominators_;
  std::vector<BlockId> predecessors_;
  std::vector<BlockId> preorder_;
};

// Loops are named by their headers.
class Loops {
 public:
  Loops(const Body& body, const Cfg& cfg);

  // The innermost loop that holds the block (a header is in its own), or kNone.
  BlockId loop_of(BlockId block) const { return loop_of_[block]; }
  BlockId parent(BlockId loop) const { return parent_[loop]; }

 private:
  Store<BlockId, BlockId> loop_of_;
  Store<BlockId, BlockId> parent_;
};

bool has_loop(const Body& body);

// The block of each instruction.
Store<Value, BlockId> blocks_of(const Body& body);

}  // namespace simile::ssa
