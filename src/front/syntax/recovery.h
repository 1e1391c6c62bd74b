// What the parser knows and guesses once a file has a syntax error: which errors are only echoes,
// where the text makes sense again, and which declarations are still sound. Indentation decides
// what the grammar no longer can.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "front/syntax/tree.h"

namespace simile::syntax {

// Where the tokens stand on their lines. It is worked out on first use, so sound files pay nothing.
class Layout {
 public:
  explicit Layout(const Tree& tree) : tree_(tree) {}

  std::uint32_t column(const Token* token) { return place_of(token).column; }
  std::uint32_t indentation(const Token* token) { return place_of(token).indentation; }
  bool starts_line(const Token* token) { return column(token) == indentation(token); }
  // Whether the token starts a line, no further right than `margin`.
  bool is_outdented(const Token* token, std::uint32_t margin) {
    return starts_line(token) && column(token) <= margin;
  }

  // The `wanted` token that continues the phrase of `opener`, in the declaration at `dec`, if one
  // comes before anything that must end that phrase. Otherwise null.
  const Token* find_ahead(const Token* from, TokenKind wanted, const Token* opener,
                          const Token* dec);
  // The first token after `junk` at which a list of declarations or specifications can go on or
  // end. `margin` is the column of its items.
  const Token* skip_junk(const Token* junk, TokenKind terminator, std::uint32_t margin);
  // The block, from `opener` up to `end`, that most likely lacks its `end`.
  const Token* unclosed_block(const Token* opener, const Token* end);

 private:
  struct Place {
    std::uint32_t column;
    std::uint32_t indentation;  // The column of the first token on its line.
  };

  const Place& place_of(const Token* token);

  const Tree& tree_;
  std::vector<Place> places_;
  // Where the last search for each kind gave up. No stretch is searched twice for the same kind.
  std::map<TokenKind, const Token*> searched_;
};

// Of the declarations and specifications that are added, keeps those that are inside no other.
class OutermostSpans {
 public:
  // Items are added as they end, so the inner ones come first.
  void add(Span item) {
    while (!spans_.empty() && spans_.back().begin >= item.begin) spans_.pop_back();
    spans_.push_back(item);
  }
  const std::vector<Span>& spans() const { return spans_; }
  std::vector<Span> complement(const SourceFile& file) const;

 private:
  std::vector<Span> spans_;
};

}  // namespace simile::syntax
