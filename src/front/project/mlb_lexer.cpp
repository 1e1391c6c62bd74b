#include "front/project/mlb_lexer.h"

#include <algorithm>
#include <array>

namespace simile::project::mlb {
namespace {

constexpr std::array<std::string_view, 12> kReservedWords = {
    "and", "ann", "bas",   "basis", "end",       "functor",
    "in",  "let", "local", "open",  "signature", "structure"};

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_word_character(char c) {
  return is_letter(c) || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80 ||
         std::string_view("_'-+@~./").find(c) != std::string_view::npos;
}

}  // namespace

Token Lexer::next() {
  const Span after_last = span_from(at_);
  skip_blanks();
  const std::size_t start = at_;
  if (at_end()) return {TokenKind::End, "", after_last};
  if (at("\"")) {
    Text text = string();
    return {TokenKind::String, std::move(text.text), text.span};
  }
  if (at("$(") || is_word_character(text_[at_])) return word();
  const char c = text_[at_++];
  if (c == '=' || c == ';') return {TokenKind::Reserved, {c}, span_from(start)};
  fail(Code::IllegalCharacter, start, "this character cannot appear here in an ML Basis file",
       "a path separates its folders with `/`, and needs double quotes if it has unusual "
       "characters");
}

Token Lexer::word() {
  const std::size_t start = at_;
  bool in_variable = false;
  for (; !at_end(); ++at_) {
    if (!in_variable && at("$(")) {
      in_variable = true;
      ++at_;
    } else if (in_variable && at(")")) {
      in_variable = false;
    } else if (!is_word_character(text_[at_])) {
      break;
    }
  }
  const std::string_view text = text_.substr(start, at_ - start);
  TokenKind kind = TokenKind::Name;
  if (!is_letter(text[0]) || text.find_first_of("-+@~./$") != std::string_view::npos) {
    kind = TokenKind::Path;
  } else if (std::ranges::find(kReservedWords, text) != kReservedWords.end()) {
    kind = TokenKind::Reserved;
  }
  return {kind, std::string(text), span_from(start)};
}

}  // namespace simile::project::mlb
