#include "middle/ssa/cfg.h"

namespace simile::ssa {

Cfg::Cfg(const Body& body) : nodes_(body.blocks.size()) {
  find_predecessors(body);
  find_dominators();
  rank_blocks();
}

void Cfg::find_predecessors(const Body& body) {
  for (const Edge& edge : body.edge_pool) ++nodes_[edge.target].count;
  std::uint32_t total = 0;
  for (Node& node : nodes_) {
    node.first = total;
    total += std::exchange(node.count, 0);
  }
  predecessors_.resize(total);
  for (const BlockId block : body.blocks.ids()) {
    for (const Edge& edge : body.edges(block)) {
      Node& target = nodes_[edge.target];
      predecessors_[target.first + target.count++] = block;
    }
  }
}

// In a reducible graph back edges change nothing, so one pass in block order is enough.
void Cfg::find_dominators() {
  dominators_.reserve(nodes_.size());
  for (const BlockId block : nodes_.ids()) {
    BlockId common = kNone<BlockId>;
    for (const BlockId source : predecessors(block)) {
      if (source < block)
        common = common == kNone<BlockId> ? source : dominators_.common(common, source);
    }
    dominators_.add(common);
  }
}

void Cfg::rank_blocks() {
  for (std::uint32_t i = nodes_.size() - 1; i > 0; --i) {
    nodes_[dominator(id_at<BlockId>(i))].subtree += nodes_[id_at<BlockId>(i)].subtree;
  }
  preorder_.resize(nodes_.size());
  Store<BlockId, std::uint32_t> next_rank(nodes_.size());
  for (const BlockId block : nodes_.ids()) {
    Node& node = nodes_[block];
    if (dominator(block) != kNone<BlockId>) {
      node.rank = next_rank[dominator(block)];
      next_rank[dominator(block)] += node.subtree;
    }
    next_rank[block] = node.rank + 1;
    preorder_[node.rank] = block;
  }
}

// Inner headers come later than outer ones, so going backwards finds inner loops first.
Loops::Loops(const Body& body, const Cfg& cfg)
    : loop_of_(body.blocks.size(), kNone<BlockId>), parent_(body.blocks.size(), kNone<BlockId>) {
  std::vector<BlockId> work;
  for (std::uint32_t i = body.blocks.size(); i-- > 0;) {
    const auto header = id_at<BlockId>(i);
    if (!cfg.is_loop_header(header)) continue;
    loop_of_[header] = header;
    for (const BlockId source : cfg.predecessors(header)) {
      if (source >= header) work.push_back(source);
    }
    while (!work.empty()) {
      BlockId block = work.back();
      work.pop_back();
      if (loop_of_[block] == kNone<BlockId>) {
        loop_of_[block] = header;
      } else {
        block = loop_of_[block];
        while (parent_[block] != kNone<BlockId>) block = parent_[block];
        if (block == header) continue;
        parent_[block] = header;
      }
      for (const BlockId source : cfg.predecessors(block)) {
        if (source < block) work.push_back(source);
      }
    }
  }
}

bool has_loop(const Body& body) {
  for (const BlockId block : body.blocks.ids()) {
    if (body.blocks[block].edge_count == 1 && body.edges(block)[0].target <= block) return true;
  }
  return false;
}

Store<Value, BlockId> blocks_of(const Body& body) {
  Store<Value, BlockId> blocks(body.instrs.size());
  for (const BlockId block : body.blocks.ids()) {
    for (const Value value : body.blocks[block].all()) blocks[value] = block;
  }
  return blocks;
}

}  // namespace simile::ssa
