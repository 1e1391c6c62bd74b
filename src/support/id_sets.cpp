#include "support/id_sets.h"

namespace simile {

void IdSets::reset(std::uint32_t id_count) {
  nodes_.assign(1, {});
  if (!unions_.empty()) unions_ = decltype(unions_)();  // `clear` would keep all the buckets.
  height_ = std::bit_width(id_count / kLeafSize);
}

bool IdSets::search(IdSet set, std::uint32_t id) const {
  for (unsigned height = height_; height != 0; --height) set = half(set, side_of(id, height));
  return (nodes_[set][0] >> (id % kLeafSize) & 1U) != 0;
}

IdSet IdSets::toggle(IdSet set, std::uint32_t id, unsigned height) {
  Node node = nodes_[set];
  if (height == 0) {
    node[0] ^= 1U << (id % kLeafSize);
  } else {
    const unsigned side = side_of(id, height);
    node[side] = index_of(toggle(half(set, side), id, height - 1));
  }
  return node == Node{} ? IdSet::Empty : nodes_.add(node);
}

IdSet IdSets::unite(IdSet set, IdSet other, unsigned height) {
  if (other == IdSet::Empty || other == set) return set;
  if (set == IdSet::Empty) return other;
  if (height == 0) return reuse_or_add({nodes_[set][0] | nodes_[other][0], 0}, set, other);
  const std::uint64_t pair = std::uint64_t{index_of(set)} << 32U | index_of(other);
  if (const auto known = unions_.find(pair); known != unions_.end()) return known->second;
  const IdSet low = unite(half(set, 0), half(other, 0), height - 1);
  const IdSet high = unite(half(set, 1), half(other, 1), height - 1);
  return unions_[pair] = reuse_or_add({index_of(low), index_of(high)}, set, other);
}

IdSet IdSets::reuse_or_add(Node node, IdSet first, IdSet second) {
  if (node == nodes_[first]) return first;
  return node == nodes_[second] ? second : nodes_.add(node);
}

}  // namespace simile
