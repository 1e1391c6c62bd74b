#include "front/lex/generate.h"

#include <algorithm>
#include <optional>

#include "front/lex/write_lexer.h"

namespace simile::lex {
namespace {

void warn_of_idle_rules(const Specification& specification, const Automaton& automaton,
                        Diagnostics& diagnostics) {
  const std::vector<Rule>& rules = specification.rules;
  std::vector<bool> can_match(rules.size());
  std::vector<std::optional<std::uint32_t>> beaten_by(rules.size());
  for (const Automaton::State& state : automaton.states) {
    for (const std::uint32_t rule : state.rules) {
      if (specification.rejects || rule == state.rules[0]) can_match[rule] = true;
      beaten_by[rule] = state.rules[0];
    }
  }
  for (std::size_t rule = 0; rule < rules.size(); ++rule) {
    if (can_match[rule]) continue;
    Diagnostic warning = {.code = Code::UnusedRule,
                          .message = "this rule can never match",
                          .primary = {rules[rule].pattern},
                          .severity = Severity::Warning};
    if (const std::optional<std::uint32_t> winner = beaten_by[rule]) {
      warning.related = {{rules[*winner].pattern, "this matches the same text"}};
      warning.hint = "of the rules that match the longest text, the first one wins";
    }
    diagnostics.report(std::move(warning));
  }
}

// If the declarations open a structure, only the compiler can tell whether they lack it.
void require_end_function(const Specification& specification) {
  const Required eof = end_function(specification);
  const std::set<std::string_view> names = spec::names_in(specification.declarations);
  if (names.contains(eof.name) || names.contains("open")) return;
  const std::uint32_t end = specification.declarations.span.end;
  spec::fail({end, end + 2}, "the lexer does not define " + quote(eof.name), std::string(eof.hint),
             Code::Unbound);
}

}  // namespace

std::vector<spec::Output> generate(const SourceFile& file, Numbering numbering,
                                   const Sources& sources, Diagnostics& diagnostics) try {
  const Specification specification = read_specification(file, diagnostics);
  const Automaton automaton = build_automaton(specification);
  require_end_function(specification);
  warn_of_idle_rules(specification, automaton, diagnostics);
  spec::Writer out(file, sources, ".sml");
  write_lexer(specification, automaton, numbering, out);
  return {out.finish()};
} catch (const spec::Malformed& malformed) {
  diagnostics.report(malformed.diagnostic);
  return {};
}

}  // namespace simile::lex
