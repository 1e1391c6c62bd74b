#include "apps/lsp/features/semantic_tokens.h"

#include "apps/lsp/features/describe.h"

namespace simile::lsp {

std::vector<std::uint32_t> semantic_tokens(const View& view, Span range) {
  constexpr std::uint32_t kFunction = kTokenTypes.size() - 1;
  const Lines& lines = view.analysis.source_set().lines(*view.tree.file);
  std::vector<std::uint32_t> numbers;
  Position last;
  for (const model::Name& name : view.file.names_in(range)) {
    // In `{x}`, a label and a variable are at one place.
    if (!name.is_bound() || view.file.name_at(name.span.begin) != &name) continue;
    const Position at = lines.position(name.span.begin - view.tree.file->base);
    const Category category = category_of(view.context, name);
    const bool is_standard = name.kind < model::Kind::Directive && !is_users(name.definition);
    numbers.insert(numbers.end(),
                   {at.line - last.line, at.character - (at.line == last.line ? last.character : 0),
                    name.span.end - name.span.begin,
                    category.is_function ? kFunction : static_cast<std::uint32_t>(category.kind),
                    (name.role != model::Role::Uses ? 1U : 0U) | (is_standard ? 2U : 0U)});
    last = at;
  }
  return numbers;
}

}  // namespace simile::lsp
