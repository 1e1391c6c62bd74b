// Reads what .lex and .grm files have in common: names, comments and pieces of Standard ML.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::spec {

// A piece of a specification.
struct Text {
  std::string_view text;
  Span span;

  bool empty() const { return text.empty(); }
  Text inside() const;  // Without its first and last characters.
};

// A mistake after which the rest of the file cannot be understood.
struct Malformed {
  Diagnostic diagnostic;
};

[[noreturn]] void fail(Span span, std::string message, std::string hint = "",
                       Code code = Code::Syntax);

// Every function that finds a mistake throws Malformed.
class Cursor {
 public:
  explicit Cursor(const SourceFile& file);
  Cursor(std::string_view text, std::uint32_t base) : text_(text), base_(base) {}

  bool at_end() const { return at_ == text_.size(); }
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  bool sees(std::string_view word) const { return text_.substr(at_).starts_with(word); }
  char take() { return text_[at_++]; }
  std::uint32_t position() const { return base_ + static_cast<std::uint32_t>(at_); }
  Span here() const { return {position(), position() + (at_end() ? 0 : 1)}; }
  Text since(std::uint32_t begin) const;

  void skip_blanks();  // And comments.
  // Moves past one string, one name or one other character of Standard ML.
  void skip_lexeme();

  // These skip blanks first.
  bool accept(std::string_view word);
  void expect(std::string_view word, std::string_view why);
  Text optional_name();
  Text name(std::string_view what);
  Text code(std::string_view what);  // Standard ML in parentheses, with them.

  // For a mistake that was found at `mistake`, after the parenthesis `opening`. If another rule or
  // section starts between the two, this fails, and blames the parenthesis.
  void blame_if_unclosed(Span opening, std::uint32_t mistake) const;

  // The Standard ML before the first `%%`, which it moves past.
  Text user_declarations();

  [[noreturn]] void expected(std::string_view what) const;

 private:
  void skip_comment();
  void skip_string();

  std::string_view text_;
  std::uint32_t base_;
  std::size_t at_ = 0;
};

// The span of `part`, which must be a view into the text of `whole`.
Span span_within(Text whole, std::string_view part);

// The alphanumeric names that Standard ML code uses without a qualifier.
std::set<std::string_view> names_in(Text code);

}  // namespace simile::spec
