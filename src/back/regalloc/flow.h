// The shape of a function's graph: predecessors and natural loops.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "back/regalloc/function.h"

namespace simile::regalloc {

inline constexpr BlockId kNoLoop = kNone<BlockId>;

// A loop is named by its header.
class Flow {
 public:
  void analyse(const Function& function);

  // They are in the order of the blocks, so those along back edges come last.
  std::span<const BlockId> predecessors(BlockId block) const {
    return {predecessors_.data() + nodes_[block].first, nodes_[block].count};
  }
  BlockId loop_of(BlockId block) const { return nodes_[block].loop; }  // The innermost.
  BlockId parent_of(BlockId header) const { return nodes_[header].parent; }
  bool is_header(BlockId block) const { return loop_of(block) == block; }
  std::span<const BlockId> headers() const { return headers_; }  // Inner loops first.

 private:
  struct Node {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    BlockId loop = kNoLoop;
    BlockId parent = kNoLoop;
    BlockId merged_into = kNoLoop;  // A union-find link towards the outermost loop found so far.
  };

  void find_predecessors(const Function& function);
  void find_loop(BlockId header);
  BlockId representative(BlockId block);

  Store<BlockId, Node> nodes_;
  std::vector<BlockId> predecessors_;
  std::vector<BlockId> headers_;
  std::vector<BlockId> pending_;
};

}  // namespace simile::regalloc
