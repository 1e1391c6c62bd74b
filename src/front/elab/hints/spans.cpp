#include "front/elab/hints/spans.h"

#include <algorithm>
#include <cctype>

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

Fix replace_word(const Sources& sources, Span span, std::string_view word) {
  Fix fix = replace_with(span, word);
  if (std::isalpha(static_cast<unsigned char>(word[0])) == 0) return fix;
  const SourceFile& file = *sources.file_at(span.begin);
  const auto is_space = [&](std::uint32_t position) {
    return position - file.base >= file.text.size() ||
           std::isspace(static_cast<unsigned char>(file.text[position - file.base])) != 0;
  };
  if (!is_space(span.begin - 1)) fix.edits[0].text.insert(0, " ");
  if (!is_space(span.end)) fix.edits[0].text += ' ';
  return fix;
}

}  // namespace simile::elab
