#include "apps/format/unchanged.h"

#include <algorithm>

namespace simile::format {
namespace {

// Takes the first line off `text`, and returns it without the blanks around it.
std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool have_same_lines(std::string_view left, std::string_view right) {
  if (left == right) return true;
  while (!left.empty() && !right.empty()) {
    if (take_line(left) != take_line(right)) return false;
  }
  return left.empty() && right.empty();
}

std::size_t tokens_before(const Lexed& source, Span comment) {
  const auto tokens = source.tokens.first(source.tokens.size() - 1);
  const auto is_before = [&](const syntax::Token& token) {
    return token.span.end <= comment.begin;
  };
  return std::ranges::partition_point(tokens, is_before) - tokens.begin();
}

}  // namespace

bool is_unchanged(const Lexed& before, const Lexed& after) {
  const auto is_same_token = [&](const syntax::Token& left, const syntax::Token& right) {
    return have_same_lines(before.text(left.span), after.text(right.span));
  };
  const auto is_same_comment = [&](Span left, Span right) {
    return have_same_lines(before.text(left), after.text(right)) &&
           tokens_before(before, left) == tokens_before(after, right);
  };
  return std::ranges::equal(before.tokens, after.tokens, is_same_token) &&
         std::ranges::equal(before.comments, after.comments, is_same_comment);
}

}  // namespace simile::format
