#include "apps/format/writer.h"

#include <algorithm>
#include <array>

#include "apps/format/characters.h"

namespace simile::format {
namespace {

using syntax::TokenKind;
using enum TokenKind;

bool has_newline(std::string_view text) { return text.find('\n') != std::string_view::npos; }
bool has_blank_line(std::string_view text) { return text.find('\n') != text.rfind('\n'); }

bool is_punctuation_after(TokenKind kind) {
  return kind == RightParen || kind == RightBracket || kind == RightBrace || kind == Comma ||
         kind == Semicolon;
}

// These usually start a line, and a comment in front of one would spoil the indentation.
bool takes_no_inline_comment(TokenKind kind) {
  constexpr std::array kKinds = {EndOfFile, Bar,     And,     In,        End,       Else,
                                 Val,       Fun,     Type,    Eqtype,    Datatype,  Withtype,
                                 Exception, Local,   Open,    Structure, Signature, Functor,
                                 Include,   Sharing, Abstype, Infix,     Infixr,    Nonfix};
  return std::ranges::find(kKinds, kind) != kKinds.end();
}

}  // namespace

Writer::Writer(const Lexed& source, pretty::Document& document)
    : source_(source),
      document_(document),
      next_(source.tokens.data()),
      next_comment_(source.comments.data()),
      written_(source.file.base) {}

bool Writer::comment_ends_line_after(std::uint32_t position) const {
  const std::string_view rest = source_.file.text.substr(position - source_.file.base);
  if (!rest.substr(rest.find_first_not_of(" \t\n\r\f\v")).starts_with("(*")) return false;
  const auto token = std::ranges::partition_point(
      source_.tokens, [&](const syntax::Token& each) { return each.span.begin < position; });
  return has_newline(source_.text({position, token->span.begin}));
}

void Writer::token() {
  if (!has_gap_) gap(Gap::None);
  write(next_++->span, true);
  has_gap_ = false;
}

void Writer::gap(Gap gap) {
  if (gap != Gap::Space || !has_comment()) return separate(gap, false);
  const auto continuation = document_.indent(2);
  separate(gap, false);
}

void Writer::item_gap(Gap gap) { separate(gap, true); }

void Writer::closing_comments() { line_ending_comments(Gap::Newline, true); }

void Writer::finish() {
  closing_comments();
  if (written_ != source_.file.base) document_.newline();
}

bool Writer::has_comment() const {
  return next_comment_ != std::to_address(source_.comments.end()) &&
         (at(EndOfFile) || next_comment_->begin < next_->span.begin);
}

// Of the comments before the next token, the first that is wholly on that token's line.
const Span* Writer::first_inline_comment() const {
  const Span* comment = std::partition_point(
      next_comment_, std::to_address(source_.comments.end()),
      [&](Span each) { return at(EndOfFile) || each.begin < next_->span.begin; });
  if (takes_no_inline_comment(next_->kind)) return comment;
  for (std::uint32_t end = next_->span.begin;
       comment != next_comment_ && !has_newline(source_.text({comment[-1].begin, end}));) {
    end = (--comment)->begin;
  }
  return comment;
}

void Writer::separate(Gap gap, bool keeps_blank_line) {
  has_gap_ = true;
  line_ending_comments(gap, keeps_blank_line);
  const std::uint32_t start = has_comment() ? next_comment_->begin : next_->span.begin;
  if (written_ == source_.file.base) {
    gap = Gap::Newline;
  } else if (line_must_end_ || gap == Gap::Newline ||
             (keeps_blank_line && has_blank_line(between(start)))) {
    end_line(start, keeps_blank_line);
    gap = Gap::Newline;
  }
  switch (gap) {
    case Gap::None:
      if (has_comment() ? !follows_opener()
                        : would_merge(source_.text(next_[-1].span), source_.text(next_->span)))
        document_.text(" ");
      break;
    case Gap::Space:
    case Gap::Pad: document_.text(" "); break;
    case Gap::Hug: document_.hug(); break;
    case Gap::Fill: document_.fill(); break;
    case Gap::Line: document_.line(); break;
    case Gap::Newline: break;
  }
  inline_comments(gap);
}

void Writer::line_ending_comments(Gap gap, bool keeps_blank_line) {
  if (!has_comment()) return;
  for (const Span* const stop = first_inline_comment(); next_comment_ != stop; ++next_comment_) {
    const bool is_first = written_ == source_.file.base;
    const bool joins_opener = follows_opener() && !line_must_end_;
    const bool has_own_line = !joins_opener && has_newline(between(next_comment_->begin));
    if (has_own_line && !is_first) {
      end_line(next_comment_->begin, keeps_blank_line);
    } else if (!is_first && (!joins_opener || gap == Gap::Pad)) {
      document_.markup(" ");
    }
    write(*next_comment_, false);
    line_must_end_ = true;
    after_own_line_comment_ = after_own_line_comment_ || has_own_line || is_first;
  }
}

void Writer::inline_comments(Gap gap) {
  while (has_comment()) {
    write(*next_comment_++, true);
    if (has_comment() || gap != Gap::None || !is_punctuation_after(next_->kind)) {
      document_.text(" ");
    }
  }
}

void Writer::end_line(std::uint32_t next_start, bool keeps_blank_line) {
  document_.newline();
  if ((keeps_blank_line || after_own_line_comment_) && has_blank_line(between(next_start))) {
    document_.newline();
  }
  line_must_end_ = after_own_line_comment_ = false;
}

// A comment at the end of a line takes no room, so that it never breaks the code before it.
void Writer::write(Span span, bool takes_room) {
  const std::string_view text = source_.text(span);
  if (has_newline(text)) {
    document_.block(text, pretty::end_column(source_.text({source_.file.base, span.begin})));
  } else if (takes_room) {
    document_.text(text);
  } else {
    document_.markup(text);
  }
  written_ = span.end;
}

bool Writer::follows_opener() const {
  if (next_ == source_.tokens.data()) return false;
  const TokenKind kind = next_[-1].kind;
  return kind == LeftParen || kind == LeftBracket || kind == LeftBrace || kind == HashBracket;
}

}  // namespace simile::format
