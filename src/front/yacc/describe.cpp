#include "front/yacc/describe.h"

#include "front/spec/writer.h"

namespace simile::yacc {
namespace {

void describe_action(std::string& text, std::string_view token, Action action) {
  spec::append(text, "\t", token);
  switch (action.kind) {
    case Action::Kind::Error: return spec::append(text, "\terror\n");
    case Action::Kind::Accept: return spec::append(text, "\taccept\n");
    case Action::Kind::Shift: return spec::append(text, "\tshift ", action.operand, "\n");
    case Action::Kind::Reduce: return spec::append(text, "\treduce by rule ", action.operand, "\n");
  }
}

void describe_conflict(std::string& text, const Grammar& grammar, const Conflict& conflict) {
  const std::string_view token = grammar.name_of(conflict.token);
  text += fmt::format("error:  state {}: ", conflict.state);
  text += conflict.earlier_rule
              ? fmt::format("reduce/reduce conflict between rule {} and rule {} on {}\n",
                            conflict.rule, *conflict.earlier_rule, token)
              : fmt::format("shift/reduce conflict (shift {}, reduce by rule {})\n", token,
                            conflict.rule);
}

}  // namespace

std::string describe(const Grammar& grammar, const Automaton& automaton, const Table& table) {
  std::string text = spec::roomy_text();
  text += count_conflicts(table);
  if (!text.empty()) text += "\n\n";
  for (const Conflict& conflict : table.conflicts) describe_conflict(text, grammar, conflict);
  if (!text.empty()) text += '\n';
  for (std::uint32_t rule = 0; rule < grammar.accepting_rule(); ++rule) {
    spec::append(text, "rule ", rule, "\t", show_rule(grammar, rule), "\n");
  }
  for (std::uint32_t number = 0; number < automaton.states.size(); ++number) {
    const State& state = automaton.states[number];
    spec::append(text, "\nstate ", number, ":\n\n");
    for (const std::uint32_t each : state.items) {
      const Item& item = automaton.items[each];
      if (item.dot == 0 && item.next != Item::kEnd && each != state.items[0]) continue;
      spec::append(text, "\t", show_rule(grammar, item.rule, item.dot), "\n");
    }
    text += '\n';
    for (const auto& [token, action] : table.rows[number].actions) {
      describe_action(text, grammar.name_of(token), action);
    }
    describe_action(text, ".", table.rows[number].otherwise);
    for (const Transition& transition : state.transitions) {
      if (grammar.is_token(transition.symbol)) continue;
      spec::append(text, "\t", grammar.name_of(transition.symbol), "\tgoto ", transition.target,
                   "\n");
    }
  }
  return text;
}

}  // namespace simile::yacc
