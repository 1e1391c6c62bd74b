// Copies a file's tokens to a document, in order, and its comments between them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "front/syntax/token.h"
#include "support/pretty.h"
#include "support/sources.h"

namespace simile::format {

// The tokens end with EndOfFile.
struct Lexed {
  const SourceFile& file;
  std::span<const syntax::Token> tokens;
  std::span<const Span> comments;

  std::string_view text(Span span) const {
    return file.text.substr(span.begin - file.base, span.end - span.begin);
  }
};

// What may come between two tokens. Space and Pad are both one space; but if a comment ends the
// line there, only Space indents the next. The last four are the breaks of pretty::Document.
enum class Gap : std::uint8_t { None, Space, Pad, Hug, Fill, Line, Newline };

// A comment keeps its role, so a second run finds the same roles and the same layout:
//  - one that has the next token after it on its line stays just before that token;
//  - otherwise one that follows something on its line stays there, and the line ends;
//  - otherwise it has a line of its own.
class Writer {
 public:
  Writer(const Lexed& source, pretty::Document& document);

  const syntax::Token& next() const { return *next_; }
  bool at(syntax::TokenKind kind) const { return next_->kind == kind; }
  bool is_before(std::uint32_t position) const {
    return !at(syntax::TokenKind::EndOfFile) && next_->span.begin < position;
  }
  bool follows_opener() const;
  // Whether a comment and a line end come between `position` and the token after it.
  bool comment_ends_line_after(std::uint32_t position) const;

  // Writes the next token. If no gap has been written before it, the gap is Gap::None.
  void token();
  // Writes a gap and the comments in it. Call it before opening the next token's groups.
  void gap(Gap gap);
  // The gap between the items of a list, where a blank line is kept.
  void item_gap(Gap gap);
  // Writes now, at this indentation, the comments that come before a closing token.
  void closing_comments();
  // Ends the last line.
  void finish();

 private:
  std::string_view between(std::uint32_t end) const { return source_.text({written_, end}); }
  bool has_comment() const;
  const Span* first_inline_comment() const;
  void separate(Gap gap, bool keeps_blank_line);
  void line_ending_comments(Gap gap, bool keeps_blank_line);
  void inline_comments(Gap gap);
  void end_line(std::uint32_t next_start, bool keeps_blank_line);
  void write(Span span, bool takes_room);

  Lexed source_;
  pretty::Document& document_;
  const syntax::Token* next_;
  const Span* next_comment_;
  std::uint32_t written_;  // The end of the last token or comment.
  bool has_gap_ = false;
  bool line_must_end_ = false;
  bool after_own_line_comment_ = false;
};

}  // namespace simile::format
