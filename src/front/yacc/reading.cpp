// Dijkstra's algorithm, from the item outwards to the accepting rule. The distance is the number of
// symbols read.
#include "front/yacc/reading.h"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>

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
    while (!queue_.empty()) {
      const std::uint32_t number = queue_.top().second;
      queue_.pop();
      const Step step = steps_[number];
      const std::uint32_t rule = automaton_.items[step.item].rule;
      if (rule != grammar_.accepting_rule()) {
        enter_parents(number, grammar_.rules[rule].left);
      } else if (!step.needs_lookahead || grammar_.symbols[*goal_.lookahead].ends_parse) {
        return reading_from(number);
      }
    }
    return {};
  }

 private:
  static constexpr std::uint32_t kNoStep = UINT32_MAX;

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
        path_.push_back(std::ranges::find(automaton_.states[path_.back()].transitions,
                                          automaton_.items[item].next, &Transition::symbol)
                            ->target);
      }
    }
    std::ranges::reverse(path_);
  }

  // Goes back from an item in `step.state` to each state in which its rule can have started.
  void leave(Step step) {
    const std::uint32_t length = automaton_.items[step.item].dot;
    step.distance += length;
    for (const std::uint32_t origin :
         path_.empty() ? states_before(step.state, length) : Numbers{path_[step.distance]}) {
      step.state = origin;
      queue_.emplace(step.distance, steps_.size());
      steps_.push_back(step);
    }
  }

  Numbers states_before(std::uint32_t state, std::uint32_t symbols) const {
    Numbers states = {state};
    for (; symbols > 0; --symbols) {
      Numbers earlier;
      for (const std::uint32_t each : states) {
        const Numbers& more = automaton_.states[each].predecessors;
        earlier.insert(earlier.end(), more.begin(), more.end());
      }
      std::ranges::sort(earlier);
      earlier.erase(std::unique(earlier.begin(), earlier.end()), earlier.end());
      states = std::move(earlier);
    }
    return states;
  }

  void enter_parents(std::uint32_t number, SymbolNumber symbol) {
    const Step step = steps_[number];
    // A fixed path may pass through a state twice.
    const std::uint32_t place = path_.empty() ? step.state : step.distance;
    if (!visited_.emplace(place, symbol, step.needs_lookahead).second) return;
    const Items& items = automaton_.items;
    for (const std::uint32_t item : automaton_.states[step.state].items) {
      if (items[item].next != symbol) continue;
      const bool needs_lookahead =
          step.needs_lookahead && !items.starters.contains(item + 1, *goal_.lookahead);
      if (needs_lookahead && !items[item + 1].rest_can_be_empty) continue;
      leave({item, step.state, step.distance, needs_lookahead, number});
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
  std::set<std::tuple<std::uint32_t, SymbolNumber, bool>> visited_;
};

}  // namespace

Reading find_reading(const Grammar& grammar, const Automaton& automaton, const ReadingGoal& goal) {
  return ReadingSearch(grammar, automaton, goal).find();
}

}  // namespace simile::yacc
