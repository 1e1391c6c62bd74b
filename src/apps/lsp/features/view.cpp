#include "apps/lsp/features/view.h"

#include <algorithm>

namespace simile::lsp {

Span View::whole() const {
  const std::uint32_t base = tree.file->base;
  return {base, base + static_cast<std::uint32_t>(tree.file->text.size())};
}

std::span<const syntax::Token> View::tokens_before(std::uint32_t position) const {
  const auto end = std::ranges::partition_point(tree.tokens, [&](const syntax::Token& token) {
    return token.span.begin < position && token.kind != syntax::TokenKind::EndOfFile;
  });
  return {tree.tokens.begin(), end};
}

std::string_view View::line_before(std::uint32_t position) const {
  const std::string_view before = tree.text({tree.file->base, position});
  return before.substr(before.find_last_of("\r\n") + 1);
}

std::string View::margin(std::uint32_t position) const {
  const std::string_view line = line_before(position);
  const std::size_t blanks = std::min(line.find_first_not_of(" \t"), line.size());
  return std::string(line.substr(0, blanks)).append(display_width(line.substr(blanks)), ' ');
}

std::uint32_t View::start_with_comments(std::uint32_t start) const {
  const std::vector<Span>& comments = tree.comments;
  for (auto comment = comments.rbegin(); comment != comments.rend(); ++comment) {
    if (comment->end > start) continue;
    const std::string_view between = tree.text({comment->end, start});
    if (between.find_first_not_of(" \t\r\n") != std::string_view::npos ||
        std::ranges::count(between, '\n') > 1 || !tree.text(*comment).starts_with('(') ||
        !tree.starts_line(comment->begin))
      break;
    start = comment->begin;
  }
  return start;
}

const model::Name* View::function_name(const syntax::FunBind& function) const {
  if (function.clauses.empty() || function.clauses[0].atoms.empty()) return nullptr;
  const syntax::Items<syntax::PatId> atoms = function.clauses[0].atoms;
  const model::Name* first = nullptr;
  for (const model::Name& name :
       file.names_in(syntax::join(tree.pats[atoms.front()].span, tree.pats[atoms.back()].span))) {
    if (name.role != model::Role::Defines || name.kind != model::Kind::Variable) continue;
    if (file.operator_at(name.span.begin) != nullptr) return &name;
    if (first == nullptr) first = &name;
  }
  return first;
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  for (const char c : text) {
    result += c;
    if (c == '\n') result += margin;
  }
  return result;
}

}  // namespace simile::lsp
