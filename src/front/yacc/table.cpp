#include "front/yacc/table.h"

#include <fmt/format.h>

#include <algorithm>

namespace simile::yacc {
namespace {

// What precedence says about reducing by `rule` or shifting `token`, if it says anything.
std::optional<Action::Kind> by_precedence(const Grammar& grammar, const Rule& rule,
                                          const GrammarSymbol& token) {
  const std::uint32_t level =
      rule.precedence_token ? grammar.symbols[*rule.precedence_token].precedence : 0;
  if (level == 0 || token.precedence == 0) return std::nullopt;
  if (level != token.precedence) {
    return level > token.precedence ? Action::Kind::Reduce : Action::Kind::Shift;
  }
  if (token.associativity == Associativity::None) return Action::Kind::Error;
  return token.associativity == Associativity::Left ? Action::Kind::Reduce : Action::Kind::Shift;
}

class RowBuilder {
 public:
  RowBuilder(const Grammar& grammar, const Automaton& automaton, spec::Budget& budget,
             std::vector<Conflict>& conflicts)
      : grammar_(grammar), automaton_(automaton), budget_(budget), conflicts_(conflicts) {}

  Row build(std::uint32_t state) {
    budget_.spend(grammar_.token_count);
    actions_.assign(grammar_.token_count, {});
    const std::vector<Reduction>& reductions = automaton_.states[state].reductions;
    for (const Reduction& reduction : reductions) add_reduction(state, reduction);
    const bool has_overlap = add_shifts(state);
    // A wrong reduction does no harm, since the token that caused it can never be shifted. That
    // does not hold for a token that `%nonassoc` forbids.
    const bool has_default = grammar_.has_default_reductions && reductions.size() == 1 &&
                             !has_overlap && reductions[0].rule != grammar_.accepting_rule();
    Row row;
    for (SymbolNumber token = 0; token < grammar_.token_count; ++token) {
      if (has_default && actions_[token].kind == Action::Kind::Reduce) {
        row.otherwise = actions_[token];
      } else if (actions_[token].kind != Action::Kind::Error) {
        row.actions.emplace_back(token, actions_[token]);
      }
    }
    return row;
  }

 private:
  void add_reduction(std::uint32_t state, const Reduction& reduction) {
    for (const SymbolNumber token : automaton_.lookaheads.members(reduction.lookahead_set)) {
      budget_.spend(4);
      Action& action = actions_[token];
      if (reduction.rule == grammar_.accepting_rule()) {
        action = {Action::Kind::Accept};
      } else if (action.kind == Action::Kind::Reduce) {
        conflicts_.push_back({state, token, reduction.rule, action.operand});
      } else {
        action = {Action::Kind::Reduce, reduction.rule};
      }
    }
  }

  // Returns whether any shift competes with a reduction.
  bool add_shifts(std::uint32_t state) {
    bool has_overlap = false;
    for (const Transition& transition : automaton_.states[state].transitions) {
      if (!grammar_.is_token(transition.symbol)) break;
      Action& action = actions_[transition.symbol];
      std::optional<Action::Kind> choice = Action::Kind::Shift;
      if (action.kind == Action::Kind::Accept) continue;
      if (action.kind == Action::Kind::Reduce) {
        has_overlap = true;
        choice = by_precedence(grammar_, grammar_.rules[action.operand],
                               grammar_.symbols[transition.symbol]);
        if (!choice) conflicts_.push_back({state, transition.symbol, action.operand, {}});
      }
      if (choice == Action::Kind::Error) {
        action = {};
      } else if (choice != Action::Kind::Reduce) {
        action = {Action::Kind::Shift, transition.target};
      }
    }
    return has_overlap;
  }

  const Grammar& grammar_;
  const Automaton& automaton_;
  spec::Budget& budget_;
  std::vector<Conflict>& conflicts_;
  std::vector<Action> actions_;  // By token, for the current state.
};

}  // namespace

Table::Table(const Grammar& grammar, const Automaton& automaton, spec::Budget& budget) {
  RowBuilder builder(grammar, automaton, budget, conflicts);
  for (std::uint32_t state = 0; state < automaton.states.size(); ++state) {
    rows.push_back(builder.build(state));
  }
}

std::string count_conflicts(const Table& table) {
  std::string text;
  for (const bool is_shift : {true, false}) {
    const auto count = std::ranges::count_if(table.conflicts, [&](const Conflict& conflict) {
      return conflict.earlier_rule.has_value() != is_shift;
    });
    if (count == 0) continue;
    text += fmt::format("{}{} {}/reduce conflict{}", text.empty() ? "" : " and ", count,
                        is_shift ? "shift" : "reduce", count == 1 ? "" : "s");
  }
  return text;
}

}  // namespace simile::yacc
