// A directed graph over dense numbers, and its strongly connected components.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace simile {

class Graph {
 public:
  using Node = std::uint32_t;

  // Nodes are numbered from 0, and each is given its edges before the next is added.
  void add_node() { starts_.push_back(starts_.back()); }
  void add_edge(Node to) {
    targets_.push_back(to);
    ++starts_.back();
  }

  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
  std::span<const Node> successors(Node node) const {
    return {targets_.data() + starts_[node], targets_.data() + starts_[node + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<Node> targets_;
};

// The successors of node i of the result are the members of component i. A component comes after
// every other that it can reach. This is Tarjan's algorithm, without recursion.
Graph strong_components(const Graph& graph);

}  // namespace simile
