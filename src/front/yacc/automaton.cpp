// The LR(0) states, and then their lookaheads, after DeRemer and Pennello, "Efficient Computation
// of LALR(1) Look-Ahead Sets" (1982).
#include "front/yacc/automaton.h"

#include <algorithm>

namespace simile::yacc {
namespace {

class StateBuilder {
 public:
  StateBuilder(const Grammar& grammar, const Items& items, spec::Budget& budget)
      : grammar_(grammar), items_(items), budget_(budget), moved_(grammar.symbol_count()) {}

  std::vector<State> build() {
    kernels_.intern({items_.first_of_rule.back()});
    std::vector<State> states;
    while (states.size() < kernels_.size()) states.push_back(expand(kernels_[states.size()]));
    for (std::uint32_t number = 0; number < states.size(); ++number) {
      for (const Transition& transition : states[number].transitions) {
        states[transition.target].predecessors.push_back(number);
      }
    }
    return states;
  }

 private:
  State expand(Numbers kernel) {
    budget_.add_state();
    State state = {.items = std::move(kernel)};
    Numbers symbols;
    for (std::size_t i = 0; i < state.items.size(); ++i) {
      const Item& item = items_[state.items[i]];
      if (item.next == Item::kEnd) {
        state.reductions.push_back({item.rule, reduction_count_++});
        continue;
      }
      moved_[item.next].push_back(state.items[i] + 1);
      if (moved_[item.next].size() > 1) continue;
      symbols.push_back(item.next);
      for (const std::uint32_t rule : grammar_.symbols[item.next].rules) {
        state.items.push_back(items_.first_of_rule[rule]);
      }
    }
    budget_.spend(4 * state.items.size());
    std::ranges::sort(state.reductions, {}, &Reduction::rule);
    std::ranges::sort(symbols);
    for (const SymbolNumber symbol : symbols) {
      std::ranges::sort(moved_[symbol]);
      state.transitions.push_back({symbol, kernels_.intern(moved_[symbol])});
      moved_[symbol].clear();
    }
    return state;
  }

  const Grammar& grammar_;
  const Items& items_;
  spec::Budget& budget_;
  spec::Sequences kernels_;
  std::vector<Numbers> moved_;  // By symbol, the kernel that it leads to from the current state.
  std::uint32_t reduction_count_ = 0;
};

// There is one set for each reduction, and then one for each transition on a nonterminal, of the
// tokens that can follow the nonterminal there.
class LookaheadFinder {
 public:
  LookaheadFinder(const Grammar& grammar, Automaton& automaton, spec::Budget& budget)
      : grammar_(grammar), items_(automaton.items), states_(automaton.states), budget_(budget) {}

  TokenSets find() {
    std::uint32_t count = 0;
    for (const State& state : states_) count += state.reductions.size();
    for (State& state : states_) {
      for (Transition& transition : state.transitions) {
        if (!grammar_.is_token(transition.symbol)) transition.follow_set = count++;
      }
    }
    const std::uint32_t ends = count++;
    sets_ = TokenSets(count, grammar_.token_count, budget_);
    included_.resize(count);
    for (SymbolNumber token = 0; token < grammar_.token_count; ++token) {
      if (grammar_.symbols[token].ends_parse) sets_.add(ends, token);
    }
    follow_rule(0, grammar_.accepting_rule(), ends);
    for (std::uint32_t state = 0; state < states_.size(); ++state) {
      for (const Transition& transition : states_[state].transitions) {
        for (const std::uint32_t rule : grammar_.symbols[transition.symbol].rules) {
          follow_rule(state, rule, transition.follow_set);
        }
      }
    }
    sets_.close(included_);
    return std::move(sets_);
  }

 private:
  // Walks through a rule that starts in `state`, and after which the set `follow` can come.
  void follow_rule(std::uint32_t state, std::uint32_t rule, std::uint32_t follow) {
    budget_.spend((1 + grammar_.rules[rule].right.size()) * (1 + sets_.width()));
    for (std::uint32_t item = items_.first_of_rule[rule]; items_[item].next != Item::kEnd; ++item) {
      const Transition& transition = states_[state].on(items_[item].next);
      state = transition.target;
      if (grammar_.is_token(transition.symbol)) continue;
      sets_.add_all(transition.follow_set, items_.starters, item + 1);
      if (items_[item + 1].rest_can_be_empty) included_[transition.follow_set].push_back(follow);
    }
    const Reduction& reduction =
        *std::ranges::lower_bound(states_[state].reductions, rule, {}, &Reduction::rule);
    included_[reduction.lookahead_set].push_back(follow);
  }

  const Grammar& grammar_;
  const Items& items_;
  std::vector<State>& states_;
  spec::Budget& budget_;
  TokenSets sets_;
  std::vector<Numbers> included_;
};

}  // namespace

const Transition& State::on(SymbolNumber symbol) const {
  return *std::ranges::lower_bound(transitions, symbol, {}, &Transition::symbol);
}

Automaton::Automaton(const Grammar& grammar, spec::Budget& budget)
    : items(grammar, budget), states(StateBuilder(grammar, items, budget).build()) {
  lookaheads = LookaheadFinder(grammar, *this, budget).find();
}

}  // namespace simile::yacc
