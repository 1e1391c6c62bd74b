#include "front/elab/hints/spans.h"

#include <algorithm>

namespace simile::elab {

syntax::Items<syntax::Token> tokens_in(const syntax::Tree& tree, Span span) {
  const auto begin_of = [](const syntax::Token& token) { return token.span.begin; };
  return {std::ranges::lower_bound(tree.tokens, span.begin, {}, begin_of),
          std::ranges::lower_bound(tree.tokens, span.end, {}, begin_of)};
}

Span result_span(const syntax::Tree& tree, syntax::ExpId id) {
  while (true) {
    const syntax::Exp& exp = tree.exps[id];
    if (const auto* let = std::get_if<syntax::exp::Let>(&exp.node)) {
      id = let->body;
    } else if (const auto* sequence = std::get_if<syntax::exp::Sequence>(&exp.node)) {
      id = sequence->steps.back();
    } else {
      return exp.span;
    }
  }
}

}  // namespace simile::elab
