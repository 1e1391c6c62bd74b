#include <algorithm>

#include "front/yacc/warnings.h"

namespace simile::yacc {
namespace {

void warn(Diagnostics& diagnostics, Code code, Span span, std::string message,
          std::string hint = "") {
  diagnostics.report({.code = code,
                      .message = std::move(message),
                      .primary = {span},
                      .hint = std::move(hint),
                      .severity = Severity::Warning});
}

void check_tokens(const Grammar& grammar, Diagnostics& diagnostics) {
  std::vector<bool> is_used(grammar.symbol_count());
  for (const Rule& rule : grammar.rules) {
    if (rule.precedence_token) is_used[*rule.precedence_token] = true;
    for (const SymbolNumber symbol : rule.right) {
      is_used[symbol] = true;
      if (!grammar.symbols[symbol].is_unshiftable) continue;
      warn(diagnostics, Code::BadGrammar, rule.span,
           "this rule shifts " + quote(grammar.name_of(symbol)) + ", which `%noshift` lists");
    }
  }
  for (SymbolNumber number = 0; number < grammar.token_count; ++number) {
    const GrammarSymbol& token = grammar.symbols[number];
    if (is_used[number] || token.ends_parse || token.is_unshiftable) continue;
    warn(diagnostics, Code::UnusedToken, token.name.span,
         "no rule uses the token " + quote(token.name.text));
  }
}

std::vector<bool> find_reduced_rules(const Grammar& grammar, const Table& table) {
  std::vector<bool> is_reduced(grammar.rules.size());
  const auto note = [&](Action action) {
    if (action.kind == Action::Kind::Reduce) is_reduced[action.operand] = true;
  };
  for (const Row& row : table.rows) {
    note(row.otherwise);
    for (const auto& [token, action] : row.actions) note(action);
  }
  return is_reduced;
}

void check_rules(const Grammar& grammar, const Automaton& automaton, const Table& table,
                 Diagnostics& diagnostics) {
  std::vector<bool> is_reached(grammar.symbol_count());
  for (const State& state : automaton.states) {
    for (const Transition& transition : state.transitions) is_reached[transition.symbol] = true;
  }
  const std::vector<bool> can_end = find_deriving(grammar, true);
  const std::vector<bool> is_reduced = find_reduced_rules(grammar, table);
  for (SymbolNumber number = grammar.token_count; number + 1 < grammar.symbol_count(); ++number) {
    const GrammarSymbol& symbol = grammar.symbols[number];
    const std::string name = quote(symbol.name.text);
    if (symbol.rules.empty()) {
      warn(diagnostics, Code::UnusedRule, symbol.name.span, name + " has no rules");
    } else if (!is_reached[number]) {
      warn(diagnostics, Code::UnusedRule, grammar.rules[symbol.rules[0]].span,
           "the start symbol " + quote(grammar.name_of(grammar.start())) + " never leads to " +
               name);
    } else if (!can_end[number]) {
      warn(diagnostics, Code::UnusedRule, grammar.rules[symbol.rules[0]].span,
           "no input can match " + name, "each of its rules needs a nonterminal that never ends");
    } else {
      for (const std::uint32_t rule : symbol.rules) {
        if (is_reduced[rule]) continue;
        warn(diagnostics, Code::UnusedRule, grammar.rules[rule].span, "this rule is never reduced",
             "another action wins for every token that can follow it");
      }
    }
  }
}

}  // namespace

void warn_of_unused(const Grammar& grammar, const Automaton& automaton, const Table& table,
                    Diagnostics& diagnostics) {
  if (std::ranges::none_of(grammar.symbols, &GrammarSymbol::ends_parse)) {
    return warn(diagnostics, Code::BadGrammar, grammar.rules_mark,
                "no token ends the parse, so the parser accepts nothing",
                "name the token for the end of the input before this, as in `%eop EOF`");
  }
  check_tokens(grammar, diagnostics);
  check_rules(grammar, automaton, table, diagnostics);
}

}  // namespace simile::yacc
