#include "front/project/cm_lexer.h"

namespace simile::project::cm {
namespace {

bool is_word_character(char c) {
  return static_cast<unsigned char>(c) > ' ' &&
         std::string_view("():\"\\\x7F").find(c) == std::string_view::npos;
}

class Lexer : Scanner {
 public:
  explicit Lexer(const SourceFile& file) : Scanner(file) {}

  Token next() {
    const Span after_last = span_from(at_);
    skip_blanks();
    const std::size_t start = at_;
    if (at_end()) return {TokenKind::End, "", after_last};
    if (at("#") && starts_line()) return directive();
    if (at("\"")) {
      Text text = string();
      return {TokenKind::String, std::move(text.text), text.span};
    }
    if (at("(") || at(")") || at(":")) {
      ++at_;
    } else {
      while (!at_end() && is_word_character(text_[at_])) ++at_;
    }
    if (at_ == start) {
      ++at_;
      fail(Code::IllegalCharacter, start, "this character cannot appear in a .cm file",
           "a path separates its folders with `/`");
    }
    return {TokenKind::Word, std::string(text_.substr(start, at_ - start)), span_from(start)};
  }

 private:
  bool starts_line() const {
    const std::size_t last = text_.substr(0, at_).find_last_not_of(" \t");
    return last == std::string_view::npos || text_[last] == '\n' || text_[last] == '\r';
  }

  Token directive() {
    const std::size_t start = at_++;
    std::string line;
    while (!at_end() && !at("\n") && !at("\r")) {
      if (at("(*")) {
        skip_comment();
        line += ' ';
      } else {
        line += text_[at_++];
      }
    }
    return {TokenKind::Directive, std::move(line), span_from(start)};
  }
};

}  // namespace

std::vector<Token> tokenize(const SourceFile& file) {
  Lexer lexer(file);
  std::vector<Token> tokens = {lexer.next()};
  while (tokens.back().kind != TokenKind::End) tokens.push_back(lexer.next());
  return tokens;
}

std::optional<elab::ModuleKind> module_kind(std::string_view keyword) {
  if (keyword == "structure") return elab::ModuleKind::Structure;
  if (keyword == "signature") return elab::ModuleKind::Signature;
  if (keyword == "functor") return elab::ModuleKind::Functor;
  return std::nullopt;
}

}  // namespace simile::project::cm
