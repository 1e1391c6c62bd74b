#include "front/syntax/recovery.h"

#include <algorithm>

namespace simile::syntax {
namespace {

bool starts_item(TokenKind kind) { return starts_dec(kind) || starts_spec(kind); }

bool opens_block(TokenKind kind) { return nesting_change(kind) > 0 && kind < TokenKind::LeftParen; }

// Whether a token outside all brackets shows that `wanted` will not come.
bool rules_out(TokenKind kind, TokenKind wanted) {
  if (starts_item(kind) || kind == TokenKind::In || kind == TokenKind::End) return true;
  if (kind == TokenKind::If) return wanted == TokenKind::Then || wanted == TokenKind::Else;
  if (kind == TokenKind::Case) return wanted == TokenKind::Of;
  return nesting_change(kind) < 0 && wanted != TokenKind::End;
}

}  // namespace

const Layout::Place& Layout::place_of(const Token* token) {
  if (places_.empty()) {
    std::uint32_t read = tree_.file->base;
    std::uint32_t line_start = read;
    for (const Token& each : tree_.tokens) {
      const std::size_t newline = tree_.text({read, each.span.begin}).rfind('\n');
      const bool is_on_new_line = newline != std::string_view::npos;
      if (is_on_new_line) line_start = read + static_cast<std::uint32_t>(newline) + 1;
      read = each.span.begin;
      const std::uint32_t column = read - line_start;
      places_.push_back(
          {column, is_on_new_line || places_.empty() ? column : places_.back().indentation});
    }
  }
  return places_[token - tree_.tokens.data()];
}

const Token* Layout::find_ahead(const Token* from, TokenKind wanted, const Token* opener,
                                const Token* dec) {
  const Token*& searched = searched_[wanted];
  if (searched != nullptr && from < searched) return nullptr;
  int depth = 0;
  for (searched = from; searched->kind != TokenKind::EndOfFile; ++searched) {
    if (depth == 0 && searched->kind == wanted) {
      const bool is_outer = wanted == TokenKind::End && starts_line(searched) &&
                            column(searched) < indentation(opener);
      return is_outer ? nullptr : searched;
    }
    if (depth == 0 && rules_out(searched->kind, wanted)) break;
    if (nesting_change(searched->kind) >= 0 && is_outdented(searched, indentation(dec))) break;
    depth = std::max(depth + nesting_change(searched->kind), 0);
  }
  return nullptr;
}

const Token* Layout::skip_junk(const Token* junk, TokenKind terminator, std::uint32_t margin) {
  int depth = 0;
  for (const Token* token = junk;; ++token) {
    const TokenKind kind = token->kind;
    if (kind == TokenKind::EndOfFile) return token;
    const bool is_end = kind == TokenKind::End && terminator != TokenKind::Semicolon;
    if (token != junk && (starts_item(kind) || kind == terminator || is_end)) {
      const bool leaves_brackets = starts_item(kind) ? is_outdented(token, margin)
                                                     : starts_line(token) && column(token) < margin;
      if (depth == 0 || leaves_brackets) return token;
    }
    // An `in` whose `let` is missing still has an `end`.
    depth = kind == TokenKind::In && depth == 0 ? 1 : std::max(depth + nesting_change(kind), 0);
  }
}

// A block that lacks its `end` takes that of the block around it. It shows as the first whose
// `end` starts a line, further left than the line that opened the block.
const Token* Layout::unclosed_block(const Token* opener, const Token* end) {
  std::vector<const Token*> open;
  for (const Token* token = opener + 1; token < end; ++token) {
    if (opens_block(token->kind)) {
      open.push_back(token);
    } else if (token->kind == TokenKind::End && !open.empty()) {
      if (starts_line(token) && column(token) < indentation(open.back())) return open.back();
      open.pop_back();
    }
  }
  return opener;
}

std::vector<Span> OutermostSpans::complement(const SourceFile& file) const {
  std::vector<Span> gaps;
  std::uint32_t from = file.base;
  for (const Span span : spans_) {
    if (from < span.begin) gaps.push_back({from, span.begin});
    from = span.end;
  }
  gaps.push_back({from, file.base + static_cast<std::uint32_t>(file.text.size()) + 1});
  return gaps;
}

}  // namespace simile::syntax
