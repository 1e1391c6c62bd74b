#include "front/syntax/doc_comment.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>
#include <vector>

namespace simile::syntax {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr auto kNowhere = std::string_view::npos;

std::string_view without_trailing(std::string_view text, std::string_view characters = kBlanks) {
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view without_leading(std::string_view text, std::string_view characters = kBlanks) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view last_line(std::string_view text) { return text.substr(text.rfind('\n') + 1); }

// Takes off the keywords and type variables that lead up to a declared name. A constructor on the
// first line of its datatype shares that datatype's comment, and an operator may follow an operand.
std::string_view before_declaration(std::string_view text, bool is_symbolic) {
  static constexpr std::array<std::string_view, 17> kLeaders{
      "abstype", "and",  "datatype", "eqtype", "exception", "fun",
      "functor", "lazy", "op",       "rec",    "signature", "structure",
      "type",    "val",  "withtype", "|",      "="};
  if (const std::string_view line = without_leading(last_line(text));
      line.starts_with("datatype ") || (is_symbolic && line.starts_with("fun ")))
    text.remove_suffix(line.size());
  while (true) {
    const std::string_view rest = without_trailing(text);
    std::string_view word = rest.substr(rest.find_last_of(kBlanks) + 1);
    const bool is_variable = without_leading(word, "(").starts_with('\'');
    if (!is_variable && std::ranges::count(kLeaders, word) == 0) return text;
    text = rest.substr(0, rest.size() - word.size());
  }
}

// Where the comment that ends `text` begins.
std::size_t start_of_comment(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t end = text.size(); end >= 2; --end) {
    const std::string_view pair = text.substr(end - 2, 2);
    if (pair == "*)") {
      ++depth;
      --end;
    } else if (pair == "(*") {
      if (--depth == 0) return end - 2;
      --end;
    }
  }
  return kNowhere;
}

// Later lines lose the indentation that they share, and a column of stars.
std::string without_margin(std::string_view body) {
  std::vector<std::string_view> lines;
  for (std::size_t begin = 0; begin <= body.size();) {
    const std::size_t end = std::min(body.find('\n', begin), body.size());
    lines.push_back(without_trailing(body.substr(begin, end - begin)));
    begin = end + 1;
  }
  std::size_t margin = kNowhere;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view bare = without_leading(lines[i]);
    if (bare == "*" || bare.starts_with("* ")) lines[i] = bare.substr(1);
    margin = std::min(margin, lines[i].find_first_not_of(kBlanks));
  }
  std::string text(lines[0]);
  for (std::size_t i = 1; i < lines.size(); ++i)
    (text += '\n') += lines[i].substr(std::min(margin, lines[i].size()));
  return std::string(without_leading(without_trailing(text)));
}

}  // namespace

std::string comment_above(const SourceFile& file, std::uint32_t position) {
  const std::size_t offset = position - file.base;
  const bool is_symbolic =
      offset < file.text.size() && std::ispunct(static_cast<unsigned char>(file.text[offset])) != 0;
  const std::string_view before = before_declaration(file.text.substr(0, offset), is_symbolic);
  const std::string_view above = without_trailing(before);
  if (!above.ends_with("*)") || std::ranges::count(before.substr(above.size()), '\n') > 1)
    return "";
  const std::size_t start = start_of_comment(above);
  // A comment that follows code on its line is about that code.
  if (start == kNowhere || !without_leading(last_line(above.substr(0, start))).empty()) return "";
  const std::string_view body = above.substr(start + 2, above.size() - start - 4);
  if (body.starts_with("#line")) return "";
  return without_margin(without_leading(without_trailing(body, "*"), "*"));
}

}  // namespace simile::syntax
