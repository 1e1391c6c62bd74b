#include "front/elab/hints/generated.h"

#include <algorithm>

#include "support/generated.h"

namespace simile::elab {

bool is_generated_text(const Sources& sources, std::uint32_t position) {
  const SourceFile* file = sources.file_at(position);
  return file != nullptr && !file->directives.empty() && is_generated(file->text) &&
         sources.locate(position).file == file;
}

void drop_generated_labels(const Sources& sources, Diagnostic& diagnostic) {
  if (is_generated_text(sources, diagnostic.primary.span.begin)) return;
  std::erase_if(diagnostic.related, [&](const Label& label) {
    return is_generated_text(sources, label.span.begin) ||
           is_generated_text(sources, label.span.end);
  });
}

std::string_view generators_hint(const syntax::Tree& tree, std::string_view name,
                                 std::uint32_t position) {
  if (!is_generated(tree.file->text)) return {};
  const auto after = std::ranges::lower_bound(tree.comments, position, {}, &Span::begin);
  auto comment = std::find_if(std::make_reverse_iterator(after), tree.comments.rend(),
                              [&](Span span) { return tree.text(span).starts_with("(*#line "); });
  if (comment == tree.comments.rend()) return {};
  while (++comment != tree.comments.rend() && tree.text(*comment).starts_with(kUnboundMark)) {
    std::string_view text = tree.text(*comment).substr(kUnboundMark.size());
    text.remove_suffix(2);
    const std::size_t space = text.find(' ');
    if (text.substr(0, space) == name) return text.substr(space + 1);
  }
  return {};
}

}  // namespace simile::elab
