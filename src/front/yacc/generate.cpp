#include "front/yacc/generate.h"

#include "front/yacc/action_names.h"
#include "front/yacc/describe.h"
#include "front/yacc/warnings.h"
#include "front/yacc/write_parser.h"

namespace simile::yacc {

std::vector<spec::Output> generate(const SourceFile& file, bool may_describe,
                                   const Sources& sources, Diagnostics& diagnostics) try {
  const std::size_t errors_before = diagnostics.error_count();
  const Grammar grammar = read_grammar(file, diagnostics);
  check_reserved_words(grammar, diagnostics);
  if (diagnostics.error_count() != errors_before) return {};
  spec::Budget budget(grammar.rules_mark);
  const Automaton automaton(grammar, budget);
  const Table table(grammar, automaton, budget);
  warn_of_conflicts(grammar, automaton, table, diagnostics);
  warn_of_unused(grammar, automaton, table, diagnostics);

  spec::Writer signatures(file, sources, ".sig");
  write_signatures(grammar, signatures);
  spec::Writer functor(file, sources, ".sml");
  write_functor(grammar, automaton, table, functor);
  std::vector<spec::Output> outputs = {signatures.finish(), functor.finish()};
  if (may_describe && grammar.is_verbose) {
    outputs.push_back({".desc", describe(grammar, automaton, table)});
  }
  return outputs;
} catch (const spec::Malformed& malformed) {
  diagnostics.report(malformed.diagnostic);
  return {};
}

}  // namespace simile::yacc
