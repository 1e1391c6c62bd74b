// Immutable sets of small numbers, for analyses that keep many large sets which differ little.
//
// A set is a binary trie with bit masks for leaves, and shares with the sets that it was made from
// every part that is unchanged. So a change takes logarithmic time and space, and a union takes
// time only for the parts that it has not met together before.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "support/store.h"

namespace simile {

enum class IdSet : std::uint32_t { Empty };

class IdSets {
 public:
  static constexpr std::uint32_t kLeafSize = 32;

  // What `fold` has computed for each part so far.
  using Memo = Store<IdSet, std::uint32_t>;

  // Forgets every set. The members of new ones must be less than `id_count`.
  void reset(std::uint32_t id_count);

  bool contains(IdSet set, std::uint32_t id) const {
    return set != IdSet::Empty && search(set, id);
  }

  // Each of these returns `set` itself if the result has the same members.
  IdSet with(IdSet set, std::uint32_t id) {
    return contains(set, id) ? set : toggle(set, id, height_);
  }
  IdSet without(IdSet set, std::uint32_t id) {
    return contains(set, id) ? toggle(set, id, height_) : set;
  }
  IdSet unite(IdSet set, IdSet other) {
    return other == IdSet::Empty ? set : unite(set, other, height_);
  }

  // Reduces a set to a number: `leaf` takes a span of members, and `join` the numbers of two
  // halves. An empty part gives 0. A part that `memo` knows is not visited again.
  template <class Leaf, class Join>
  std::uint32_t fold(IdSet set, Memo& memo, Leaf leaf, Join join) const {
    memo.resize(nodes_.size(), kUnknown);
    return fold_part(set, 0, height_, memo, leaf, join);
  }

  // Visits at least those members that were in no earlier set with the same `memo`.
  template <class Visit>
  void visit_new(IdSet set, Memo& memo, Visit visit) const {
    const auto leaf = [&](std::span<const std::uint32_t> ids) {
      for (const std::uint32_t id : ids) visit(id);
      return 0U;
    };
    fold(set, memo, leaf, [](std::uint32_t, std::uint32_t) { return 0U; });
  }

 private:
  static constexpr std::uint32_t kUnknown = UINT32_MAX;

  // The two halves of a set or, at height 0, a mask and a zero.
  using Node = std::array<std::uint32_t, 2>;

  static std::uint32_t half_size(unsigned height) { return kLeafSize << (height - 1); }
  static unsigned side_of(std::uint32_t id, unsigned height) {
    return (id & half_size(height)) != 0 ? 1 : 0;
  }
  IdSet half(IdSet set, unsigned side) const { return id_at<IdSet>(nodes_[set][side]); }

  bool search(IdSet set, std::uint32_t id) const;
  IdSet toggle(IdSet set, std::uint32_t id, unsigned height);
  IdSet unite(IdSet set, IdSet other, unsigned height);
  IdSet reuse_or_add(Node node, IdSet first, IdSet second);

  template <class Leaf, class Join>
  std::uint32_t fold_part(IdSet set, std::uint32_t base, unsigned height, Memo& memo, Leaf& leaf,
                          Join& join) const {
    if (set == IdSet::Empty) return 0;
    if (memo[set] != kUnknown) return memo[set];
    if (height != 0) {
      const std::uint32_t middle = base + half_size(height);
      const std::uint32_t low = fold_part(half(set, 0), base, height - 1, memo, leaf, join);
      const std::uint32_t high = fold_part(half(set, 1), middle, height - 1, memo, leaf, join);
      return memo[set] = join(low, high);
    }
    std::array<std::uint32_t, kLeafSize> ids{};
    std::size_t count = 0;
    for (std::uint32_t mask = nodes_[set][0]; mask != 0; mask &= mask - 1) {
      ids[count++] = base + std::countr_zero(mask);
    }
    return memo[set] = leaf(std::span<const std::uint32_t>(ids.data(), count));
  }

  Store<IdSet, Node> nodes_;
  std::unordered_map<std::uint64_t, IdSet> unions_;  // By the pair of operands.
  unsigned height_ = 0;
};

}  // namespace simile
