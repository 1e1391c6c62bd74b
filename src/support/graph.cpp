#include "support/graph.h"

#include <algorithm>

namespace simile {

Graph strong_components(const Graph& graph) {
  constexpr std::uint32_t kUnseen = 0;
  constexpr std::uint32_t kFinished = UINT32_MAX;
  struct Visit {
    Graph::Node node;
    std::uint32_t height;  // Of `open`, with the node on top.
    std::uint32_t next_edge = 0;
  };
  Graph components;
  std::vector<Graph::Node> open;                             // Seen, and in no component yet.
  std::vector<std::uint32_t> lowest(graph.size(), kUnseen);  // The least height that it reaches.
  std::vector<Visit> path;
  const auto enter = [&](Graph::Node node) {
    open.push_back(node);
    lowest[node] = static_cast<std::uint32_t>(open.size());
    path.push_back({node, lowest[node]});
  };
  for (Graph::Node root = 0; root < graph.size(); ++root) {
    if (lowest[root] == kUnseen) enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
      const std::span<const Graph::Node> successors = graph.successors(visit.node);
      if (visit.next_edge < successors.size()) {
        const Graph::Node next = successors[visit.next_edge];
        if (lowest[next] == kUnseen) {
          enter(next);
        } else {
          lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
          ++visit.next_edge;
        }
        continue;
      }
      if (lowest[visit.node] == visit.height) {
        components.add_node();
        for (const Graph::Node member : std::span(open).subspan(visit.height - 1)) {
          components.add_edge(member);
          lowest[member] = kFinished;
        }
        open.resize(visit.height - 1);
      }
      path.pop_back();
    }
  }
  return components;
}

}  // namespace simile
