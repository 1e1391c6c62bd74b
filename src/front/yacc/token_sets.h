// Numbered sets of tokens, as rows of bits.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "front/spec/budget.h"
#include "front/spec/sequences.h"
#include "support/graph.h"

namespace simile::yacc {

class TokenSets {
 public:
  TokenSets() = default;
  TokenSets(std::size_t count, std::size_t tokens, spec::Budget& budget)
      : width_((tokens + 63) / 64) {
    budget.spend(count * width_);
    words_.resize(count * width_);
  }

  std::size_t width() const { return width_; }  // In words.

  void add(std::size_t set, std::uint32_t token) {
    words_[set * width_ + token / 64] |= std::uint64_t{1} << (token % 64);
  }
  bool contains(std::size_t set, std::uint32_t token) const {
    return ((words_[set * width_ + token / 64] >> (token % 64)) & 1U) != 0;
  }
  void add_all(std::size_t set, const TokenSets& from, std::size_t other) {
    for (std::size_t i = 0; i < width_; ++i) {
      words_[set * width_ + i] |= from.words_[other * width_ + i];
    }
  }
  spec::Numbers members(std::size_t set) const {
    spec::Numbers tokens;
    for (std::uint32_t i = 0; i < width_; ++i) {
      for (std::uint64_t word = words_[set * width_ + i]; word != 0; word &= word - 1) {
        tokens.push_back(64 * i + std::countr_zero(word));
      }
    }
    return tokens;
  }

  // Makes each set include those that `included` lists for it, and so on from them.
  void close(const std::vector<spec::Numbers>& included) {
    Graph graph;
    for (const spec::Numbers& sets : included) {
      graph.add_node();
      for (const std::uint32_t set : sets) graph.add_edge(set);
    }
    const Graph components = strong_components(graph);
    for (Graph::Node component = 0; component < components.size(); ++component) {
      const std::span<const Graph::Node> sets = components.successors(component);
      for (const Graph::Node set : sets) {
        add_all(sets[0], *this, set);
        for (const std::uint32_t other : included[set]) add_all(sets[0], *this, other);
      }
      for (const Graph::Node set : sets) add_all(set, *this, sets[0]);
    }
  }

 private:
  std::size_t width_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace simile::yacc
