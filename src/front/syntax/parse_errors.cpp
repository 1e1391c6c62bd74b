// Reporting a syntax error, and carrying on after it.
#include <fmt/format.h>

#include <algorithm>

#include "front/syntax/parser.h"
#include "front/syntax/slips.h"

namespace simile::syntax {

void Parser::note_fault() {
  ++faults_;
  last_fault_ = next_;
  is_recovering_ = true;
}

void Parser::fail(Diagnostic diagnostic) {
  if (!is_recovering_ && next_ != last_fault_ && !at(Invalid)) {
    errors_.push_back(foreign_habit_before(tree_, next_).value_or(std::move(diagnostic)));
  }
  note_fault();
  if (errors_.size() > Diagnostics::kMaxKept) throw GiveUp();
}

void Parser::fail(std::string_view expected, Hint hint) {
  Diagnostic diagnostic = unexpected(expected);
  if (!hint.empty()) diagnostic.hint = std::move(hint);
  fail(std::move(diagnostic));
}

Diagnostic Parser::unexpected(std::string_view expected) const {
  const std::string found = at(EndOfFile) ? "the end of the file" : quote(tree_.text(next_->span));
  return {.code = Code::Syntax,
          .message = fmt::format("expected {}, found {}", expected, found),
          .primary = {next_->span},
          .hint = hint_for_token(next_, next_ == tree_.tokens.data() ? nullptr : next_ - 1)};
}

// A keyword that starts a line is more likely to mean that the line above is unfinished.
std::string Parser::reserved_word_hint() const {
  const bool is_word = next_->kind >= Abstype && next_->kind <= Withtype;
  if (!is_word || tree_.starts_line(next_->span.begin)) return "";
  return quote(spelling(next_->kind)) + " is a reserved word, so it cannot be a name";
}

// Steps over a token that was evidently meant as the name.
Name Parser::fail_for_name(std::string_view what, Hint hint) {
  fail(what, std::move(hint));
  const TokenKind after = ahead(1);
  const bool is_followed_like_name = after == Equals || after == Comma || after == Colon ||
                                     after == RightParen || after == RightBrace;
  if (at(Invalid) || (is_followed_like_name && !reserved_word_hint().empty())) ++next_;
  return missing_name();
}

void Parser::miss(TokenKind kind, Hint hint) {
  Hint confusion = hint_for_confusion(kind, next_);
  if (hint.empty()) hint.text = std::move(confusion.text);
  if (hint.fixes.empty()) hint.fixes = std::move(confusion.fixes);
  fail(quote(spelling(kind)), std::move(hint));
  resume_after(item_, kind);
}

void Parser::miss_for(const Token* opener, TokenKind kind) {
  // Recovery inside the phrase may have skipped the token, so its lack is no new mistake.
  if (last_fault_ != nullptr && last_fault_ > opener) {
    note_fault();
  } else {
    fail(unclosed(opener, kind));
  }
  tree_.is_cut_short |= at(EndOfFile) && (kind == End || kind == In);
  resume_after(opener, kind);
}

Diagnostic Parser::unclosed(const Token* opener, TokenKind kind) {
  Diagnostic diagnostic = unexpected(quote(spelling(kind)));
  if (is_recovering_) return diagnostic;
  Hint hint = hint_for_confusion(kind, next_);
  if (hint.empty())
    hint = hint_for_unclosed(opener, kind, next_, at_atomic_exp() || at_keyword_exp());
  // If a hint names a likelier slip, the closing word may well come later, so it is not called
  // missing.
  const bool is_missing = hint.empty() || (kind == Else && !at(And));
  const Token* culprit = kind == End && is_missing ? layout_.unclosed_block(opener, next_) : opener;
  const std::string opening = quote(spelling(culprit->kind));
  diagnostic.related.push_back(
      {culprit->span, is_missing ? fmt::format("this {} has no {}", opening, quote(spelling(kind)))
                                 : "inside this " + opening});
  if (!hint.empty()) diagnostic.hint = std::move(hint);
  const bool ends_here = at(EndOfFile) || starts_dec(next_->kind);
  if (diagnostic.hint.empty() && culprit == opener && nesting_change(kind) < 0 && ends_here) {
    diagnostic.hint.fixes = {
        insert_at(here().end, kind == End ? " end" : std::string(spelling(kind)))};
  }
  return diagnostic;
}

void Parser::resume_after(const Token* opener, TokenKind kind) {
  const Token* found = hint_for_confusion(kind, next_).empty()
                           ? layout_.find_ahead(next_, kind, opener, item_)
                           : next_;
  if (found != nullptr) next_ = found + 1;
}

// An `end` also ends the declarations of a block that lacks its `in`.
bool Parser::at_end_of(const Block& block) const {
  return at(block.terminator) || at(EndOfFile) || (at(End) && block.opener != nullptr) ||
         (block.holds_specs && (at(Signature) || at(Functor)));
}

// An item belongs outside an unclosed block if it is indented no further than the declaration
// around that block, and less far than the block's first item.
bool Parser::ends_by_layout(const Block& block) {
  const auto unclosed = unclosed_.find(block.opener);
  if (unclosed == unclosed_.end() || next_ < unclosed->second) return false;
  const std::uint32_t margin = layout_.column(item_);
  if (!layout_.is_outdented(next_, margin)) return false;
  if (block.first_item != nullptr) return layout_.column(next_) < layout_.column(block.first_item);
  return block.opener->kind == Let || layout_.column(next_) < margin;
}

Parser::Blocks Parser::find_unclosed_blocks() {
  Blocks blocks;
  if (faults_ == 0) return blocks;
  // Going backwards, a block comes after those around it.
  const Token* first_unclosed = next_;
  for (auto end = block_ends_.rbegin(); end != block_ends_.rend(); ++end) {
    const auto [opener, closer, last_fault] = *end;
    if (closer == nullptr) first_unclosed = std::min(first_unclosed, opener);
    // A closer that stands left of its block's first line was meant for an unclosed outer block.
    const bool is_stolen = closer != nullptr && first_unclosed < opener &&
                           layout_.starts_line(closer) &&
                           layout_.column(closer) < layout_.indentation(opener);
    if (closer != nullptr && !is_stolen) continue;
    // Modules are often indented freely, so an error inside one is the likelier cause.
    blocks[opener] = opener->kind == Let || last_fault == nullptr ? opener : last_fault;
  }
  return blocks;
}

// At a declaration that this block cannot hold. Returns whether it is laid out as part of an outer
// block, and otherwise skips it.
bool Parser::leave_or_skip(const Block& block, OuterItem outer) {
  if (layout_.is_outdented(next_, layout_.column(outer.start))) return true;
  next_ = layout_.skip_junk(next_, block.terminator, layout_.column(next_));
  return false;
}

void Parser::skip_junk(const Block& block) {
  const bool is_expression = at_atomic_exp() || at_keyword_exp();
  if (last_fault_ != nullptr && (at(End) || at(In))) {
    note_fault();  // It may be what an earlier recovery left of a block.
  } else if (block.holds_specs && at(Fun)) {
    fail("a specification", "a signature describes a function as `val f : int -> int`");
  } else if (block.opener != nullptr) {
    fail(unclosed(block.opener, block.terminator));
  } else {
    fail("a declaration", hint_for_stray(next_, is_expression));
  }
  next_ = layout_.skip_junk(next_, block.terminator, layout_.column(item_));
}

Parser::OuterItem Parser::begin_item(Block& block) {
  const OuterItem outer{std::exchange(item_, next_), faults_, is_recovering_};
  if (block.first_item == nullptr) block.first_item = next_;
  if (block.broken_item != nullptr && layout_.column(next_) <= layout_.column(block.broken_item))
    block.broken_item = nullptr;
  if (is_recovering_ || block.broken_item != nullptr) note_fault();
  return outer;
}

// Whether the item that has just been read may be wrong or unfinished, though it had no error.
bool Parser::is_suspect(const Block& block, OuterItem outer) {
  // In an unclosed block, the very last line is one that is still being typed.
  if (at(EndOfFile) && block.opener != nullptr &&
      tree_.file->text.find('\n', next_->span.begin - tree_.file->base) == std::string_view::npos) {
    return true;
  }
  // Without its `in`, the body of a `let` reads as the end of its last declaration.
  if (block.terminator != In || at(In) || block.opener->kind != Let) return false;
  if (at(Semicolon)) {
    const TokenKind after = ahead(1);
    return !starts_dec(after) && after != In && after != Do && after != Semicolon;
  }
  return at_end_of(block) || (unclosed_.contains(block.opener) &&
                              layout_.is_outdented(next_, layout_.column(outer.start)));
}

// What follows an item and fits nowhere is taken to be part of it.
void Parser::end_item(Block& block, OuterItem outer) {
  if (!at_item(block) && !at(Semicolon) && !at_end_of(block)) skip_junk(block);
  if (faults_ == outer.faults && !is_suspect(block, outer)) {
    sound_.add(since(item_));
  } else if (block.broken_item == nullptr) {
    block.broken_item = item_;
  }
  if (is_recovering_) broken_.add(since(item_));
  item_ = outer.start;
  is_recovering_ = outer.is_recovering;
}

}  // namespace simile::syntax
