// Trees that grow at their leaves, and find common ancestors in logarithmic time. Each node keeps
// one far ancestor besides its parent, as in Myers's "An applicative random-access stack" (1983).
#pragma once

#include <cstdint>

#include "support/store.h"

namespace simile {

template <class Id>
class Forest {
 public:
  void reserve(std::size_t size) { nodes_.reserve(size); }

  // Ids are given out in order. A root's parent is kNone.
  Id add(Id parent) {
    if (parent == kNone<Id>) return nodes_.add({parent, id_at<Id>(nodes_.size()), 0});
    const Node& above = nodes_[parent];
    const Node& far = nodes_[above.far];
    const bool doubles = above.depth - far.depth == far.depth - nodes_[far.far].depth;
    return nodes_.add({parent, doubles ? far.far : parent, above.depth + 1});
  }

  Id parent(Id id) const { return nodes_[id].parent; }
  std::uint32_t depth(Id id) const { return nodes_[id].depth; }

  Id ancestor_at(Id id, std::uint32_t wanted) const {
    while (depth(id) > wanted) id = depth(nodes_[id].far) >= wanted ? nodes_[id].far : parent(id);
    return id;
  }

  // The deepest node that is above or equal to both, which must be in one tree.
  Id common(Id left, Id right) const {
    left = ancestor_at(left, depth(right));
    right = ancestor_at(right, depth(left));
    while (left != right) {
      const bool is_below = nodes_[left].far != nodes_[right].far;
      left = is_below ? nodes_[left].far : parent(left);
      right = is_below ? nodes_[right].far : parent(right);
    }
    return left;
  }

 private:
  struct Node {
    Id parent;
    Id far;
    std::uint32_t depth;
  };

  Store<Id, Node> nodes_;
};

}  // namespace simile
