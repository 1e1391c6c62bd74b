#include "front/yacc/describe.h"

#include <fmt/format.h>

namespace simile::yacc {
namespace {

void describe_action(std::string& text, std::string_view token, Action action) {
  text.append("\t").append(token);
  switch (action.kind) {
    case Action::Kind::Error: text += "\terror\n"; return;
    case Action::Kind::Accept: text += "\taccept\n"; return;
    case Action::Kind::Shift: text += "\tshift "; break;
    case Action::Kind::Reduce: text += "\treduce by rule "; break;
  }
  text.append(std::to_string(action.operand)).append("\n");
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
  std::string text = count_conflicts(table);
  if (!text.empty()) text += "\n\n";
  for (const Conflict& conflict : table.conflicts) describe_conflict(text, grammar, conflict);
  if (!text.empty()) text += '\n';
  for (std::uint32_t rule = 0; rule < grammar.accepting_rule(); ++rule) {
    text += fmt::format("rule {}\t{}\n", rule, show_rule(grammar, rule));
  }
  for (std::uint32_t number = 0; number < automaton.states.size(); ++number) {
    const State& state = automaton.states[number];
    text += fmt::format("\nstate {}:\n\n", number);
    for (const std::uint32_t each : state.items) {
      const Item& item = automaton.items[each];
      if (item.dot == 0 && item.next != Item::kEnd && each != state.items[0]) continue;
      text.append("\t").append(show_rule(grammar, item.rule, item.dot)).append("\n");
    }
    text += '\n';
    for (const auto& [token, action] : table.rows[number].actions) {
      describe_action(text, grammar.name_of(token), action);
    }
    describe_action(text, ".", table.rows[number].otherwise);
    for (const Transition& transition : state.transitions) {
      if (grammar.is_token(transition.symbol)) continue;
      text += fmt::format("\t{}\tgoto {}\n", grammar.name_of(transition.symbol), transition.target);
    }
  }
  return text;
}

}  // namespace simile::yacc
