#include "back/regalloc/flow.h"

#include <utility>

namespace simile::regalloc {

void Flow::analyse(const Function& function) {
  find_predecessors(function);
  headers_.clear();
  for (std::uint32_t i = nodes_.size(); i-- > 0;) {
    const auto block = id_at<BlockId>(i);
    if (nodes_[block].count != 0 && predecessors(block).back() >= block) find_loop(block);
  }
}

void Flow::find_predecessors(const Function& function) {
  nodes_.assign(function.blocks.size(), {});
  for (const BlockId successor : function.successor_pool) ++nodes_[successor].count;
  std::uint32_t total = 0;
  for (Node& node : nodes_) {
    node.first = total;
    total += std::exchange(node.count, 0);
  }
  predecessors_.resize(total);
  for (const BlockId block : function.blocks.ids()) {
    for (const BlockId successor : function.successors(block)) {
      Node& node = nodes_[successor];
      predecessors_[node.first + node.count++] = block;
    }
  }
}

// Walks backwards from the back edges, stepping over inner loops, which are known already.
void Flow::find_loop(BlockId header) {
  headers_.push_back(header);
  nodes_[header].loop = header;
  for (const BlockId predecessor : predecessors(header)) {
    if (predecessor >= header) pending_.push_back(predecessor);
  }
  while (!pending_.empty()) {
    const BlockId block = representative(pending_.back());
    pending_.pop_back();
    if (block == header) continue;
    Node& node = nodes_[block];
    (is_header(block) ? node.parent : node.loop) = header;
    node.merged_into = header;
    for (const BlockId predecessor : predecessors(block)) pending_.push_back(predecessor);
  }
}

BlockId Flow::representative(BlockId block) {
  BlockId root = block;
  while (nodes_[root].merged_into != kNoLoop) root = nodes_[root].merged_into;
  while (block != root) block = std::exchange(nodes_[block].merged_into, root);
  return root;
}

}  // namespace simile::regalloc
