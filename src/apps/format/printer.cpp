// The whole file, and the runs of tokens that have no structure of their own.
#include "apps/format/printer.h"

#include "apps/format/characters.h"

namespace simile::format {

Printer::Printer(const syntax::Tree& tree, Symbols& symbols, pretty::Document& document)
    : tree_(tree),
      doc_(document),
      out_({*tree.file, tree.tokens, tree.comments}, document),
      fixities_(symbols) {}

void Printer::print_program() {
  semicolons();
  for (const Items<DecId> decs : tree_.top_level) {
    for (const DecId dec : decs) {
      out_.item_gap(Gap::Newline);
      print(dec);
    }
    semicolons();
  }
  out_.finish();
}

// The next token and a space.
void Printer::keyword() {
  out_.token();
  out_.gap(Gap::Space);
}

void Printer::token_after(Gap gap) {
  out_.gap(gap);
  out_.token();
}

void Printer::spaced_token() { token_after(Gap::Space); }

// The tokens that start before `position`, on one line, as in `('a, 'b) tree` or `op+`.
void Printer::words_until(std::uint32_t position) {
  out_.token();
  while (out_.is_before(position)) {
    word_gap();
    out_.token();
  }
}

void Printer::word_gap() {
  const bool follows_op = (&out_.next())[-1].kind == Op;
  const bool is_tight = (follows_op && is_symbolic(tree_.text(out_.next().span).front())) ||
                        out_.follows_opener() || out_.at(RightParen) || out_.at(Comma) ||
                        out_.at(Semicolon);
  out_.gap(is_tight ? Gap::None : Gap::Space);
}

// A keyword and names, as many to a line as fit.
void Printer::filled_words(std::uint32_t end) {
  const auto group = doc_.group();
  keyword();
  const auto align = doc_.align();
  out_.token();
  while (out_.is_before(end)) token_after(Gap::Fill);
}

void Printer::semicolons() {
  while (out_.at(Semicolon)) out_.token();
}

// The `in` or `end` after an indented part.
void Printer::end_block(Gap gap) {
  {
    const auto indent = doc_.indent(2);
    out_.closing_comments();
  }
  token_after(gap);
}

}  // namespace simile::format
