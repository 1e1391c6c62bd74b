// Thompson's construction, and then the subset construction over classes of bytes.
#include "front/lex/automaton.h"

#include <algorithm>
#include <unordered_map>

#include "front/spec/budget.h"

namespace simile::lex {
namespace {

// A state of the nondeterministic automaton.
struct Node {
  enum class Kind : std::uint8_t { Read, Fork, Accept };

  Kind kind;
  std::uint32_t operand;  // The set of bytes to read, the other way on, or the rule.
  std::uint32_t next = 0;
};

class Nfa {
 public:
  Nfa(const Specification& specification, spec::Budget& budget)
      : regexes_(specification.regexes), budget_(budget) {
    for (const Rule& rule : specification.rules) {
      const auto number = static_cast<std::uint32_t>(entries.size());
      entries.push_back(build(rule.regex, add({Node::Kind::Accept, number})));
    }
  }

  std::vector<Node> nodes;
  std::vector<ByteSet> sets;
  Numbers entries;  // By rule.

 private:
  static constexpr std::size_t kStepsForRegex = 32;

  std::uint32_t add(Node node) {
    nodes.push_back(node);
    return static_cast<std::uint32_t>(nodes.size() - 1);
  }

  // Returns a node that matches the expression and goes on to `next`.
  std::uint32_t build(RegexId id, std::uint32_t next) {
    budget_.spend(kStepsForRegex);
    const Regex& regex = regexes_[id];
    switch (regex.kind) {
      case Regex::Kind::Bytes: {
        const auto [entry, is_new] = set_numbers_.try_emplace(regex.bytes, sets.size());
        if (is_new) sets.push_back(regex.bytes);
        return add({Node::Kind::Read, entry->second, next});
      }
      case Regex::Kind::Sequence:
        for (std::size_t i = regex.parts.size(); i-- > 0;) next = build(regex.parts[i], next);
        return next;
      case Regex::Kind::Choice: {
        std::uint32_t entry = build(regex.parts[0], next);
        for (std::size_t i = 1; i < regex.parts.size(); ++i) {
          entry = add({Node::Kind::Fork, build(regex.parts[i], next), entry});
        }
        return entry;
      }
      case Regex::Kind::Repeat: break;
    }
    return repeat(regex, next);
  }

  std::uint32_t repeat(const Regex& regex, std::uint32_t next) {
    std::uint32_t entry = next;
    std::uint32_t required = regex.least;
    if (regex.most == Regex::kUnbounded) {
      const std::uint32_t loop = add({Node::Kind::Fork, 0, next});
      const std::uint32_t body = build(regex.parts[0], loop);
      nodes[loop].operand = body;
      if (required == 0) return loop;
      entry = body;
      --required;
    } else {
      for (std::uint32_t i = regex.least; i < regex.most; ++i) {
        entry = add({Node::Kind::Fork, build(regex.parts[0], entry), next});
      }
    }
    for (std::uint32_t i = 0; i < required; ++i) entry = build(regex.parts[0], entry);
    return entry;
  }

  const Store<RegexId, Regex>& regexes_;
  spec::Budget& budget_;
  std::unordered_map<ByteSet, std::uint32_t> set_numbers_;
};

class SubsetBuilder {
 public:
  explicit SubsetBuilder(const Specification& specification)
      : specification_(specification),
        budget_(specification.rules_mark),
        nfa_(specification, budget_),
        visits_(nfa_.nodes.size()) {}

  Automaton build() {
    classify_bytes();
    state_for({});
    for (std::uint32_t start = 0; start < specification_.start_states.size(); ++start) {
      result_.starts.push_back(state_for(entries(start, false)));
      result_.starts.push_back(state_for(entries(start, true)));
    }
    for (std::uint32_t state = 0; state < subsets_.size(); ++state) expand(state);
    return std::move(result_);
  }

 private:
  void classify_bytes() {
    for (const ByteSet& set : nfa_.sets) {
      budget_.spend(set.size());
      // Each class splits into its members outside the set and those inside it.
      Numbers halves(2 * std::size_t{result_.class_count}, UINT32_MAX);
      result_.class_count = 0;
      for (std::size_t byte = 0; byte < set.size(); ++byte) {
        std::uint32_t& half = halves[2 * result_.class_of[byte] + (set[byte] ? 1 : 0)];
        if (half == UINT32_MAX) half = result_.class_count++;
        result_.class_of[byte] = half;
      }
    }
    for (const ByteSet& set : nfa_.sets) {
      Numbers& classes = classes_in_set_.emplace_back();
      // The classes are numbered in the order of their first members.
      for (std::uint32_t byte = 0, unseen = 0; byte < set.size(); ++byte) {
        if (result_.class_of[byte] != unseen) continue;
        if (set[byte]) classes.push_back(unseen);
        ++unseen;
      }
    }
  }

  Numbers entries(std::uint32_t start, bool at_line_start) {
    Numbers nodes;
    for (std::size_t i = 0; i < specification_.rules.size(); ++i) {
      const Rule& rule = specification_.rules[i];
      budget_.spend(1 + rule.start_states.size());
      if (rule.needs_line_start && !at_line_start) continue;
      if (rule.start_states.empty() || std::ranges::count(rule.start_states, start) != 0) {
        nodes.push_back(nfa_.entries[i]);
      }
    }
    return nodes;
  }

  // The state for all that `seeds` reach without reading.
  std::uint32_t state_for(const Numbers& seeds) {
    const std::uint32_t known = seed_lists_.intern(seeds);
    if (known < state_of_seeds_.size()) return state_of_seeds_[known];
    Numbers subset;
    for (Numbers pending = seeds; !pending.empty();) {
      const std::uint32_t at = pending.back();
      pending.pop_back();
      budget_.spend(4);
      if (std::exchange(visits_[at], known + 1) == known + 1) continue;
      const Node& node = nfa_.nodes[at];
      if (node.kind == Node::Kind::Fork) {
        pending.insert(pending.end(), {node.operand, node.next});
      } else {
        subset.push_back(at);
      }
    }
    std::ranges::sort(subset);
    const std::uint32_t count = subsets_.size();
    const std::uint32_t state = subsets_.intern(subset);
    if (state == count) budget_.add_state();
    return state_of_seeds_.emplace_back(state);
  }

  void expand(std::uint32_t number) {
    Automaton::State state;
    targets_.resize(result_.class_count);
    for (const std::uint32_t at : subsets_[number]) {
      const Node& node = nfa_.nodes[at];
      if (node.kind == Node::Kind::Accept) {
        state.rules.push_back(node.operand);
        continue;
      }
      budget_.spend(classes_in_set_[node.operand].size());
      for (const std::uint32_t each : classes_in_set_[node.operand]) {
        targets_[each].push_back(node.next);
      }
    }
    for (Numbers& seeds : targets_) {
      state.next.push_back(seeds.empty() ? 0 : state_for(seeds));
      seeds.clear();
    }
    result_.states.push_back(std::move(state));
  }

  const Specification& specification_;
  spec::Budget budget_;
  Nfa nfa_;
  Automaton result_;
  std::vector<Numbers> classes_in_set_;
  spec::Sequences subsets_;     // By state, the nodes that read or accept.
  spec::Sequences seed_lists_;  // Most transitions repeat an earlier one's seeds.
  Numbers state_of_seeds_;
  Numbers visits_;                // By node, the last search that reached it.
  std::vector<Numbers> targets_;  // By class, for the state that is being expanded.
};

}  // namespace

Automaton build_automaton(const Specification& specification) {
  return SubsetBuilder(specification).build();
}

}  // namespace simile::lex
