// Dijkstra's algorithm, from the item outwards to the accepting rule. The distance is the number of
// symbols read.
#include "front/yacc/reading.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace simile::yacc {
namespace {

class ReadingSearch {
 public:
  ReadingSearch(const Grammar& grammar, const Automaton& automaton, const ReadingGoal& goal)
      : grammar_(grammar), automaton_(automaton), goal_(goal) {
    if (goal.same_input_as != nullptr) trace(*goal.same_input_as);
  }

  Reading find() {
    for (const std::uint32_t item : goal_.items) {
      leave({item, goal_.state, 0, goal_.lookahead.has_value(), kNoStep});
    }
    while (!queue_.empty() && work_ < kMostWork) {
      const std::uint32_t number = queue_.top().second;
      queue_.pop();
      const Step step = steps_[number];
      if (step.distance > shortest_[key_of(step)]) continue;
      if (automaton_.items[step.item].rule != grammar_.accepting_rule()) {
        enter_parents(number);
      } else if (!step.needs_lookahead || grammar_.symbols[*goal_.lookahead].ends_parse) {
        return reading_from(number);
      }
    }
    return {};
  }

 private:
  static constexpr std::uint32_t kNoStep = UINT32_MAX;
  static constexpr std::size_t kMostWork = 1'000'000;

  // An item, and a state in which its rule starts.
  struct Step {
    std::uint32_t item;
    std::uint32_t state;
    std::uint32_t distance;
    bool needs_lookahead;  // Whether it is still to be shown that the lookahead can follow.
    std::uint32_t inner;
  };

  void trace(const Reading& reading) {
    path_ = {0};
    for (const std::uint32_t last : reading) {
      for (std::uint32_t item = last - automaton_.items[last].dot; item < last; ++item) {
        path_.push_back(automaton_.states[path_.back()].on(automaton_.items[item].next).target);
      }
    }
    std::ranges::reverse(path_);
  }

  SymbolNumber left_of(const Step& step) const {
    return grammar_.rules[automaton_.items[step.item].rule].left;
  }

  // Steps with the same key can go on in the same ways. A fixed path may pass through a state
  // twice.
  std::uint64_t key_of(const Step& step) const {
    const std::uint64_t place = path_.empty() ? step.state : step.distance;
    return 2 * (place * grammar_.symbol_count() + left_of(step)) + (step.needs_lookahead ? 1 : 0);
  }

  // Goes back from an item in `step.state` to each state in which its rule can have started.
  void leave(Step step) {
    ++work_;
    const std::uint32_t length = automaton_.items[step.item].dot;
    step.distance += length;
    if (length == 0) return enqueue(step);
    for (const std::uint32_t origin :
         path_.empty() ? states_before(step.state, length) : Numbers{path_[step.distance]}) {
      step.state = origin;
      enqueue(step);
    }
  }

  void enqueue(const Step& step) {
    const auto [entry, is_new] = shortest_.try_emplace(key_of(step), step.distance);
    if (!is_new && entry->second <= step.distance) return;
    entry->second = step.distance;
    queue_.emplace(step.distance, steps_.size());
    steps_.push_back(step);
  }

  Numbers states_before(std::uint32_t state, std::uint32_t symbols) {
    Numbers states = {state};
    for (; symbols > 0; --symbols) {
      Numbers earlier;
      for (const std::uint32_t each : states) {
        const Numbers& more = automaton_.states[each].predecessors;
        earlier.insert(earlier.end(), more.begin(), more.end());
      }
      work_ += earlier.size();
      std::ranges::sort(earlier);
      earlier.erase(std::unique(earlier.begin(), earlier.end()), earlier.end());
      states = std::move(earlier);
    }
    return states;
  }

  // The items that wait for a nonterminal are one short of those that its transition starts with.
  void enter_parents(std::uint32_t number) {
    const Step step = steps_[number];
    const Items& items = automaton_.items;
    const std::uint32_t target = automaton_.states[step.state].on(left_of(step)).target;
    for (const std::uint32_t after : automaton_.states[target].items) {
      if (items[after].dot == 0) break;
      const bool needs_lookahead =
          step.needs_lookahead && !items.starters.contains(after, *goal_.lookahead);
      if (needs_lookahead && !items[after].rest_can_be_empty) continue;
      leave({after - 1, step.state, step.distance, needs_lookahead, number});
    }
  }

  Reading reading_from(std::uint32_t number) const {
    Reading reading;
    for (; number != kNoStep; number = steps_[number].inner) reading.push_back(steps_[number].item);
    return reading;
  }

  using Entry = std::pair<std::uint32_t, std::uint32_t>;  // A distance and a step.

  const Grammar& grammar_;
  const Automaton& automaton_;
  const ReadingGoal& goal_;
  Numbers path_;  // If the input is fixed, its states from the last back to the first.
  std::vector<Step> steps_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::unordered_map<std::uint64_t, std::uint32_t> shortest_;  // By key.
  std::size_t work_ = 0;
};

}  // namespace

Reading find_reading(const Grammar& grammar, const Automaton& automaton, const ReadingGoal& goal) {
  return ReadingSearch(grammar, automaton, goal).find();
}

}  // namespace simile::yacc
