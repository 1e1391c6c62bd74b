#include "front/spec/cursor.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/syntax/foreign_text.h"

namespace simile::spec {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_name_part(char c) {
  return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '\'';
}
bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view line_around(std::string_view text, std::size_t offset) {
  const std::size_t begin = text.substr(0, offset).rfind('\n') + 1;
  return text.substr(begin, text.find('\n', offset) - begin);
}

std::size_t indentation_of(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

}  // namespace

Text Text::inside() const {
  return {text.substr(1, text.size() - 2), {span.begin + 1, span.end - 1}};
}

void fail(Span span, std::string message, std::string hint, Code code) {
  throw Malformed{
      {.code = code, .message = std::move(message), .primary = {span}, .hint = std::move(hint)}};
}

Cursor::Cursor(const SourceFile& file) : Cursor(file.text, file.base) {
  if (std::optional<Diagnostic> error = syntax::wrong_encoding(file))
    throw Malformed{std::move(*error)};
}

Text Cursor::since(std::uint32_t begin) const {
  return {text_.substr(begin - base_, position() - begin), {begin, position()}};
}

void Cursor::skip_blanks() {
  while (true) {
    if (is_blank(peek())) {
      ++at_;
    } else if (peek() == '(' && peek(1) == '*') {
      skip_comment();
    } else {
      return;
    }
  }
}

void Cursor::skip_comment() {
  const std::uint32_t begin = position();
  std::size_t depth = 0;
  do {
    if (at_end()) {
      fail({begin, begin + 2}, "this comment is never closed", "", Code::UnclosedComment);
    }
    const bool opens = peek() == '(' && peek(1) == '*';
    const bool closes = peek() == '*' && peek(1) == ')';
    if (opens) ++depth;
    if (closes) --depth;
    at_ += opens || closes ? 2 : 1;
  } while (depth != 0);
}

void Cursor::skip_string() {
  const Span opening = here();
  for (++at_; peek() != '"'; ++at_) {
    if (peek() == '\\') {
      ++at_;
      while (is_blank(peek())) ++at_;  // The backslash that ends a gap is skipped like an escape.
    }
    if (at_end() || peek() == '\n') {
      fail(opening, "this string is never closed", "", Code::UnclosedString);
    }
  }
  ++at_;
}

void Cursor::skip_lexeme() {
  if (peek() == '"') return skip_string();
  if (!is_name_part(take())) return;
  while (is_name_part(peek())) ++at_;
}

bool Cursor::accept(std::string_view word) {
  skip_blanks();
  if (!sees(word) || (is_letter(word.back()) && is_name_part(peek(word.size())))) return false;
  at_ += word.size();
  return true;
}

void Cursor::expect(std::string_view word, std::string_view why) {
  if (!accept(word)) expected(fmt::format("`{}` {}", word, why));
}

Text Cursor::optional_name() {
  skip_blanks();
  const std::uint32_t begin = position();
  if (is_letter(peek())) skip_lexeme();
  return since(begin);
}

Text Cursor::name(std::string_view what) {
  const Text result = optional_name();
  if (result.empty()) expected(what);
  return result;
}

Text Cursor::code(std::string_view what) {
  skip_blanks();
  if (peek() != '(') expected(fmt::format("{} in parentheses", what));
  const Span opening = here();
  std::size_t depth = 0;
  try {
    do {
      skip_blanks();
      if (at_end()) fail(opening, "this parenthesis is never closed");
      if (peek() == '(') ++depth;
      if (peek() == ')') --depth;
      skip_lexeme();
    } while (depth != 0);
  } catch (const Malformed& malformed) {
    blame_if_unclosed(opening, malformed.diagnostic.primary.span.begin);
    throw;
  }
  return since(opening.begin);
}

// A lexer's next rule follows a `;`, has an arrow, and is indented no more than the one before it.
void Cursor::blame_if_unclosed(Span opening, std::uint32_t mistake) const {
  const std::size_t begin = opening.begin - base_;
  const std::size_t indentation = indentation_of(line_around(text_, begin));
  const std::size_t semicolon = text_.find(';', begin);
  for (std::size_t end = text_.find('\n', begin); end < mistake - base_;
       end = text_.find('\n', end + 1)) {
    const std::string_view line = line_around(text_, end + 1);
    const bool is_rule = semicolon < end && indentation_of(line) <= indentation &&
                         line.find("=>") != std::string_view::npos;
    if (is_rule || line.starts_with("%%")) fail(opening, "this parenthesis is never closed");
  }
}

Text Cursor::user_declarations() {
  const std::uint32_t begin = position();
  for (skip_blanks(); !sees("%%"); skip_blanks()) {
    if (at_end()) expected("`%%` after the Standard ML declarations");
    skip_lexeme();
  }
  const Text declarations = since(begin);
  at_ += 2;
  return declarations;
}

void Cursor::expected(std::string_view what) const {
  fail(here(), fmt::format("expected {}{}", what, at_end() ? ", but the file ends" : ""));
}

Span span_within(Text whole, std::string_view part) {
  const auto begin =
      static_cast<std::uint32_t>(whole.span.begin + (part.data() - whole.text.data()));
  return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

std::set<std::string_view> names_in(Text code) {
  std::set<std::string_view> names;
  Cursor cursor(code.text, code.span.begin);
  bool is_qualified = false;
  for (cursor.skip_blanks(); !cursor.at_end(); cursor.skip_blanks()) {
    const std::uint32_t begin = cursor.position();
    cursor.skip_lexeme();
    const std::string_view lexeme = cursor.since(begin).text;
    const bool is_name = is_letter(lexeme[0]);
    if (is_name && !is_qualified && cursor.peek() != '.') names.insert(lexeme);
    is_qualified = is_name && cursor.peek() == '.';
    if (is_qualified) cursor.take();
  }
  return names;
}

}  // namespace simile::spec
