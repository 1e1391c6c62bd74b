#include "apps/repl/controls.h"

#include "front/project/annotations.h"

namespace simile::repl {

void apply_changes(const Controls& before, const Controls& now, project::Options& options) {
  syntax::Language& language = options.language;
  const auto follow = [&](auto Controls::*control, auto& setting) {
    if (now.*control != before.*control) setting = now.*control;
  };
  follow(&Controls::nonexhaustive_bind, language.nonexhaustive_bind);
  follow(&Controls::nonexhaustive_match, language.nonexhaustive_match);
  follow(&Controls::redundant_match, language.redundant_match);
  if (options.strict) return;
  follow(&Controls::is_lazy, language.lazy_keyword);
  if (now.is_successor_ml == before.is_successor_ml) return;
  project::annotate(language,
                    now.is_successor_ml ? "allowSuccessorML true" : "allowSuccessorML false");
  // SML/NJ has these whether or not Successor ML is on.
  language.or_patterns = language.vector_expressions = language.vector_patterns = true;
  language.extended_text = language.signature_withtype = true;
}

}  // namespace simile::repl
