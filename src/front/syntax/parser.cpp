// What the productions share: expecting tokens, reporting errors, recovering, and names.
#include "front/syntax/parser.h"

#include <fmt/format.h>

#include <cctype>

#include "front/syntax/lexer.h"
#include "front/syntax/parse.h"
#include "front/syntax/slips.h"

namespace simile::syntax {

std::unique_ptr<Tree> parse(const SourceFile& file, const Language& language, Symbols& symbols,
                            Diagnostics& diagnostics) {
  const std::size_t errors_before = diagnostics.error_count();
  const std::size_t first_diagnostic = diagnostics.pending().size();
  Tokens lexed = lex(file, language, symbols, diagnostics);
  auto tree = std::make_unique<Tree>();
  tree->file = &file;
  tree->language = language;
  tree->tokens = std::move(lexed.tokens);
  tree->comments = std::move(lexed.comments);
  if (!lexed.garbled) Parser(*tree, symbols, diagnostics).parse_program();
  tree->has_errors = diagnostics.error_count() != errors_before;
  diagnostics.sort_from(first_diagnostic);
  return tree;
}

Parser::Parser(Tree& tree, Symbols& symbols, Diagnostics& diagnostics)
    : tree_(tree), symbols_(symbols), diagnostics_(diagnostics), next_(tree.tokens.data()) {
  // Enough for most code, so that the largest stores are not copied as they grow.
  tree.exps.reserve(tree.tokens.size() * 2 / 3);
  tree.pats.reserve(tree.tokens.size() / 3);
}

// program ::= (topdec | exp) (";" program)?
void Parser::parse_program() {
  while (!at(EndOfFile)) {
    if (accept(Semicolon)) continue;
    const Token* start = next_;
    try {
      const bool is_exp = at_atomic_exp() || at_keyword_exp();
      tree_.top_level.push_back(is_exp ? tree_.arena.copy(std::array{parse_top_level_exp()})
                                       : parse_decs(Level::Top));
      if (at(Semicolon) || at(EndOfFile)) continue;
      if (is_exp) fail("`;`", "an expression at top level ends with `;`");
      if (at(End))
        fail("a declaration",
             "nothing is open here; `case`, `if`, `while` and `fun` have no `end`");
      if (at(RightParen) || at(RightBracket) || at(RightBrace))
        fail("a declaration", "nothing is open here");
      fail("a declaration", at_atomic_exp() || at_keyword_exp()
                                ? "put `;` before an expression at top level, or `val () =`"
                                : "");
    } catch (const Unwind&) {
      if (next_ == start) ++next_;
      while (!at(EndOfFile) && !(starts_dec(next_->kind) && tree_.starts_line(next_->span.begin) &&
                                 tree_.column(next_->span.begin) == 0)) {
        ++next_;
      }
    } catch (const GiveUp&) {
      return;
    }
  }
}

// After an error in the declaration at `start`, skips to the next line that is indented no further
// than it. Returns whether the list of declarations can go on from there.
bool Parser::recover(const Token* start) {
  if (!tree_.starts_line(start->span.begin) && start != tree_.tokens.data() &&
      start[-1].kind != Let && start[-1].kind != Local) {
    return false;
  }
  const std::size_t indentation = tree_.column(start->span.begin);
  if (next_ == start) ++next_;
  for (; !at(EndOfFile); ++next_) {
    if (!tree_.starts_line(next_->span.begin)) continue;
    const std::size_t column = tree_.column(next_->span.begin);
    if (column < indentation) return false;
    if (column == indentation && starts_dec(next_->kind)) return true;
  }
  return false;
}

void Parser::expect(TokenKind kind) {
  if (!accept(kind)) fail(quote(spelling(kind)));
}

// Expects a later part of the phrase that `opener` began.
void Parser::expect_for(const Token* opener, TokenKind kind) {
  if (accept(kind)) return;
  Diagnostic diagnostic = unexpected(quote(spelling(kind)));
  std::string hint = hint_for_unclosed(opener, kind, next_, at_atomic_exp() || at_keyword_exp());
  // If a hint names a likelier slip, the closing word may well come later, so it is not called
  // missing.
  const bool is_missing = hint.empty() || kind == Else;
  const Token* culprit = kind == End && is_missing ? unclosed_by_indentation(opener) : opener;
  const std::string opening = quote(spelling(culprit->kind));
  diagnostic.related.push_back(
      {culprit->span, is_missing ? fmt::format("this {} has no {}", opening, quote(spelling(kind)))
                                 : "inside this " + opening});
  if (!hint.empty()) diagnostic.hint = std::move(hint);
  fail(std::move(diagnostic));
}

// A block that lacks its `end` takes that of the block around it. It shows as the first whose
// `end` starts a line, further left than the line that opened the block.
const Token* Parser::unclosed_by_indentation(const Token* opener) const {
  std::vector<std::pair<const Token*, std::size_t>> open;
  std::size_t indentation = 0;
  for (const Token* token = opener + 1; token != next_; ++token) {
    const bool starts_line = tree_.starts_line(token->span.begin);
    if (starts_line) indentation = tree_.column(token->span.begin);
    const TokenKind kind = token->kind;
    if (kind == Let || kind == Local || kind == Struct || kind == Sig || kind == Abstype) {
      open.emplace_back(token, indentation);
    } else if (kind == End && !open.empty()) {
      if (starts_line && indentation < open.back().second) return open.back().first;
      open.pop_back();
    }
  }
  return opener;
}

Diagnostic Parser::unexpected(std::string_view expected) const {
  const std::string found = at(EndOfFile) ? "the end of the file" : quote(tree_.text(next_->span));
  return {.code = Code::Syntax,
          .message = fmt::format("expected {}, found {}", expected, found),
          .primary = {next_->span},
          .hint = hint_for_token(next_, next_ == tree_.tokens.data() ? nullptr : next_ - 1)};
}

void Parser::fail(std::string_view expected, std::string hint) {
  Diagnostic diagnostic = unexpected(expected);
  if (!hint.empty()) diagnostic.hint = std::move(hint);
  fail(std::move(diagnostic));
}

void Parser::fail(Diagnostic diagnostic) {
  // Recovery can skip half of a block, and what is left of it is no new mistake.
  const bool is_echo =
      last_error_ != nullptr && (next_ == last_error_ || at(EndOfFile) || at(End) || at(In));
  if (Label habit = foreign_habit_before(tree_, next_); !habit.text.empty()) {
    diagnostic = {
        .code = Code::Syntax,
        .message = quote(tree_.text(habit.span)) + " is not Standard ML's way to write this",
        .primary = {habit.span},
        .hint = std::move(habit.text)};
  }
  if (!is_echo) diagnostics_.report(std::move(diagnostic));
  last_error_ = next_;
  if (diagnostics_.error_count() > Diagnostics::kMaxKept && !is_echo) throw GiveUp();
  throw Unwind();
}

void Parser::deepen() {
  if (++depth_ <= kMaxNesting) return;
  diagnostics_.report({.code = Code::TooDeep,
                       .message = fmt::format("this is nested more than {} deep", kMaxNesting),
                       .primary = {next_->span},
                       .hint = "give names to some of the inner parts"});
  throw GiveUp();
}

void Parser::check_length(std::size_t atoms) {
  if (atoms <= kMaxFlatAtoms) return;
  diagnostics_.report(
      {.code = Code::TooDeep,
       .message = fmt::format("this chain has more than {} operators and operands", kMaxFlatAtoms),
       .primary = {next_->span},
       .hint = "a list in brackets may have any length"});
  throw GiveUp();
}

void Parser::require(bool enabled, std::string_view extension, Span span,
                     std::string_view annotation) {
  if (!enabled) diagnostics_.report(disabled_extension(extension, span, annotation));
}

Name Parser::take_name() {
  const Token& token = *next_++;
  if (token.kind != LongIdentifier) return {token.symbol, kNone<PathId>, token.span};
  SmallVector<Symbol> path;
  std::string_view rest = tree_.text(token.span);
  if (rest == "Control.lazysml") follow_lazy_switch();
  for (std::size_t dot = 0; (dot = rest.find('.')) != std::string_view::npos;) {
    path.push_back(symbols_.intern(rest.substr(0, dot)));
    rest.remove_prefix(dot + 1);
  }
  return {token.symbol, tree_.paths.add(tree_.arena.copy(path)), token.span};
}

Name Parser::parse_short_name(std::string_view what) {
  if (at(Identifier)) return take_name();
  if (at(Struct) || at(Sig))
    fail(what, "a structure is `struct ... end`, and a signature `sig ... end`");
  fail(what, reserved_word_hint());
}

// A keyword that starts a line is more likely to mean that the line above is unfinished.
std::string Parser::reserved_word_hint() const {
  const bool is_word = next_->kind >= Abstype && next_->kind <= Withtype;
  if (!is_word || tree_.starts_line(next_->span.begin)) return "";
  return quote(spelling(next_->kind)) + " is a reserved word, so it cannot be a name";
}

// Definition §2.4 and §3.2: only the names of values, types and labels may be symbolic.
Name Parser::parse_module_name(std::string_view what) {
  if (at(Identifier) && std::isalpha(static_cast<unsigned char>(tree_.text(next_->span)[0])) == 0) {
    fail(what, "it must start with a letter");
  }
  return parse_short_name(what);
}

Name Parser::parse_long_name(std::string_view what) {
  return at(LongIdentifier) ? take_name() : parse_short_name(what);
}

// "op"? vid, where it is bound.
Name Parser::parse_value_name() {
  accept(Op);
  return at(Star) || at(Equals) ? take_name() : parse_short_name("a name");
}

// "op"? longvid
Ident Parser::parse_ident() {
  const bool has_op = accept(Op);
  return {at(Star) || at(Equals) ? take_name() : parse_long_name("a name"), has_op};
}

Name Parser::parse_label() {
  if (at(Star)) return take_name();
  if (!at(Int)) return parse_short_name("a label");
  const std::string_view digits = tree_.text(next_->span);
  if (digits[0] == '0' || digits[0] == '~') fail("a label", "numeric labels count from 1");
  if (digits.find('_') != std::string_view::npos) fail("a label", "numeric labels have no `_`");
  return {symbols_.intern(digits), kNone<PathId>, next_++->span};
}

}  // namespace simile::syntax
