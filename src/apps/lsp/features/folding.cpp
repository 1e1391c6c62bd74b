#include "apps/lsp/features/folding.h"

#include <map>

namespace simile::lsp {

std::vector<Fold> folds(const View& view) {
  const syntax::Tree& tree = view.tree;
  const Lines& lines = view.analysis.source_set().lines(*tree.file);
  const auto line_of = [&](std::uint32_t at) { return lines.position(at - tree.file->base).line; };
  std::map<std::uint32_t, Fold> longest;  // By first line.
  const auto add = [&](Span span, bool is_comment = false) {
    Fold fold{line_of(span.begin), line_of(span.end), is_comment};
    if (fold.last_line <= fold.first_line) return;
    // An `end` on a line of its own stays in view.
    const auto tokens = view.tokens_before(span.end);
    if (!is_comment && tokens.back().kind == syntax::TokenKind::End &&
        tree.starts_line(tokens.back().span.begin))
      --fold.last_line;
    if (fold.last_line == fold.first_line) return;
    Fold& known = longest.try_emplace(fold.first_line, fold).first->second;
    if (fold.last_line > known.last_line) known = fold;
  };
  for (const Span comment : tree.comments) add(comment, true);
  for (const syntax::Dec& dec : tree.decs) add(dec.span);
  for (const syntax::Spec& spec : tree.specs) add(spec.span);
  for (const syntax::StrExp& structure : tree.structures) add(structure.span);
  for (const syntax::SigExp& signature : tree.signatures) add(signature.span);
  for (const syntax::Exp& exp : tree.exps) {
    if (!std::holds_alternative<syntax::exp::Flat>(exp.node)) add(exp.span);
  }
  std::vector<Fold> all;
  all.reserve(longest.size());
  for (const auto& [line, fold] : longest) all.push_back(fold);
  return all;
}

}  // namespace simile::lsp
