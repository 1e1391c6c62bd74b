// The whole parse, and what the productions share: limits and names.
#include "front/syntax/parser.h"

#include <fmt/format.h>

#include <cctype>

#include "front/syntax/lexer.h"
#include "front/syntax/parse.h"

namespace simile::syntax {
namespace {

std::unique_ptr<Tree> tree_without_nodes(const SourceFile& file, const Language& language,
                                         std::vector<Token> tokens) {
  auto tree = std::make_unique<Tree>();
  tree->file = &file;
  tree->language = language;
  tree->tokens = std::move(tokens);
  return tree;
}

// Only the end of a block shows that it was never closed, so such a file is parsed twice.
std::vector<Diagnostic> parse_tokens(std::unique_ptr<Tree>& tree, const Language& language,
                                     Symbols& symbols) {
  Parser first(*tree, symbols);
  std::vector<Diagnostic> errors = first.parse_program();
  Parser::Blocks unclosed = first.find_unclosed_blocks();
  if (unclosed.empty()) return errors;
  // Moving the tokens leaves them in place, so the blocks still point to them.
  tree = tree_without_nodes(*tree->file, language, std::move(tree->tokens));
  return Parser(*tree, symbols, std::move(unclosed)).parse_program();
}

}  // namespace

std::unique_ptr<Tree> parse(const SourceFile& file, const Language& language, Symbols& symbols,
                            Diagnostics& diagnostics) {
  const std::size_t errors_before = diagnostics.error_count();
  const std::size_t first_diagnostic = diagnostics.pending().size();
  Tokens lexed = lex(file, language, symbols, diagnostics);
  std::unique_ptr<Tree> tree = tree_without_nodes(file, language, std::move(lexed.tokens));
  tree->is_cut_short = lexed.is_abandoned;
  if (!lexed.is_abandoned) {
    for (Diagnostic& error : parse_tokens(tree, language, symbols))
      diagnostics.report(std::move(error));
  }
  tree->comments = std::move(lexed.comments);
  tree->has_errors =
      diagnostics.error_count() != errors_before || !tree->damage.empty() || tree->is_cut_short;
  diagnostics.sort_from(first_diagnostic);
  return tree;
}

Parser::Parser(Tree& tree, Symbols& symbols, Blocks unclosed)
    : tree_(tree), symbols_(symbols), next_(tree.tokens.data()), unclosed_(std::move(unclosed)) {
  // Enough for most code, so that the largest stores are not copied as they grow.
  tree.exps.reserve(tree.tokens.size() * 2 / 3);
  tree.pats.reserve(tree.tokens.size() / 3);
}

// program ::= (topdec | exp) (";" program)?
std::vector<Diagnostic> Parser::parse_program() {
  try {
    while (!at(EndOfFile)) {
      if (accept(Semicolon)) continue;
      const bool is_exp = at_atomic_exp() || at_keyword_exp();
      const Items<DecId> run = is_exp ? tree_.arena.copy(std::array{parse_top_level_exp()})
                                      : parse_decs(Level::Top, nullptr, Semicolon);
      if (!run.empty()) tree_.top_level.push_back(run);
    }
  } catch (const GiveUp&) {
    tree_.is_cut_short = true;
    block_ends_.clear();
  }
  if (faults_ != 0) tree_.damage = sound_.complement(*tree_.file);
  tree_.broken = broken_.spans();
  return std::move(errors_);
}

Span Parser::here() const {
  const std::uint32_t end = next_ == tree_.tokens.data() ? next_->span.begin : next_[-1].span.end;
  return {end, end};
}

void Parser::deepen() {
  if (++depth_ <= kMaxNesting) return;
  errors_.push_back({.code = Code::TooDeep,
                     .message = fmt::format("this is nested more than {} deep", kMaxNesting),
                     .primary = {next_->span},
                     .hint = "give names to some of the inner parts"});
  throw GiveUp();
}

void Parser::check_length(std::size_t atoms) {
  if (atoms <= kMaxFlatAtoms) return;
  errors_.push_back(
      {.code = Code::TooDeep,
       .message = fmt::format("this chain has more than {} operators and operands", kMaxFlatAtoms),
       .primary = {next_->span},
       .hint = "a list in brackets may have any length"});
  throw GiveUp();
}

void Parser::require(bool enabled, std::string_view extension, Span span,
                     std::string_view annotation) {
  if (!enabled && !is_recovering_)
    errors_.push_back(disabled_extension(extension, span, annotation));
}

Name Parser::take_name() {
  const Token& token = *next_++;
  if (token.kind != LongIdentifier) return {token.symbol, kNone<PathId>, token.span};
  SmallVector<Symbol> path;
  std::string_view rest = tree_.text(token.span);
  if (rest.ends_with('.')) note_fault();
  if (rest == "Control.lazysml") follow_lazy_switch();
  for (std::size_t dot = 0; (dot = rest.find('.')) != std::string_view::npos;) {
    path.push_back(symbols_.intern(rest.substr(0, dot)));
    rest.remove_prefix(dot + 1);
  }
  return {token.symbol, tree_.paths.add(tree_.arena.copy(path)), token.span};
}

Name Parser::missing_name() { return {symbols_.intern("(missing)"), kNone<PathId>, here()}; }

Name Parser::parse_short_name(std::string_view what) {
  if (at(Identifier)) return take_name();
  if (at(Struct) || at(Sig))
    return fail_for_name(what, "a structure is `struct ... end`, and a signature `sig ... end`");
  return fail_for_name(what, reserved_word_hint());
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
