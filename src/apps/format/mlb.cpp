#include "apps/format/mlb.h"

#include <algorithm>
#include <array>
#include <utility>

#include "front/project/mlb_lexer.h"

namespace simile::format {
namespace {

namespace mlb = project::mlb;
using syntax::TokenKind;
using enum TokenKind;

TokenKind part_played_by(const mlb::Token& token) {
  constexpr std::array<std::pair<std::string_view, TokenKind>, 10> kKeywords = {{{"ann", Local},
                                                                                 {"local", Local},
                                                                                 {"let", Let},
                                                                                 {"bas", Struct},
                                                                                 {"in", In},
                                                                                 {"end", End},
                                                                                 {"and", And},
                                                                                 {"open", Open},
                                                                                 {"=", Equals},
                                                                                 {";", Semicolon}}};
  if (token.kind == mlb::TokenKind::Name) return Identifier;
  if (token.kind != mlb::TokenKind::Reserved) return String;
  const auto* keyword =
      std::ranges::find_if(kKeywords, [&](const auto& each) { return each.first == token.text; });
  return keyword != kKeywords.end() ? keyword->second : Structure;
}

class MlbPrinter {
 public:
  MlbPrinter(const Lexed& source, pretty::Document& document)
      : source_(source), doc_(document), out_(source, document) {}

  void print_file() {
    items(Gap::Newline);
    out_.finish();
  }

 private:
  // A line each, up to `in`, `end` or the end of the file.
  void items(Gap gap) {
    for (bool is_first = true; !out_.at(In) && !out_.at(End) && !out_.at(EndOfFile);) {
      if (out_.at(Semicolon)) {
        out_.token();
        continue;
      }
      std::exchange(is_first, false) ? out_.gap(gap) : out_.item_gap(Gap::Newline);
      item();
    }
  }

  void item() {
    const TokenKind kind = out_.next().kind;
    const bool is_annotation = source_.text(out_.next().span) == "ann";
    const auto group = doc_.group();
    out_.token();
    if (kind == Local || kind == Let) block(is_annotation ? Gap::Line : Gap::Newline);
    if (kind == Local || kind == Let || kind == Struct) return block(Gap::Newline);
    if (kind == Identifier || kind == String) return;
    const auto indent = doc_.indent(2);
    while (out_.at(Identifier)) {
      out_.gap(kind == Open ? Gap::Fill : Gap::Space);
      out_.token();
    }
    if (!out_.at(Equals)) return;
    out_.gap(Gap::Space);
    out_.token();
    out_.gap(Gap::Line);
    item();
  }

  // The items after a keyword, and the `in` or `end` after them.
  void block(Gap gap) {
    const auto group = doc_.group();
    {
      const auto indent = doc_.indent(2);
      items(gap);
      out_.closing_comments();
    }
    out_.gap(gap);
    out_.token();
  }

  const Lexed& source_;
  pretty::Document& doc_;
  Writer out_;
};

}  // namespace

syntax::Tokens lex_mlb(const SourceFile& file) {
  syntax::Tokens result;
  mlb::Lexer lexer(file);
  mlb::Token token = lexer.next();
  for (; token.kind != mlb::TokenKind::End; token = lexer.next()) {
    result.tokens.push_back({part_played_by(token), kNone<Symbol>, token.span});
  }
  result.tokens.push_back({EndOfFile, kNone<Symbol>, token.span});
  result.comments = lexer.comments();
  return result;
}

void print_mlb(const Lexed& source, pretty::Document& document) {
  MlbPrinter(source, document).print_file();
}

}  // namespace simile::format
