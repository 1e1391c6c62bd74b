// Slips that make a declaration mean something quite different, and so raise errors that would
// only mislead. Once a declaration has errors, these are looked for, and reported in their place.
#include <fmt/core.h>

#include <algorithm>

#include "front/elab/checker.h"
#include "front/elab/suggest.h"

namespace simile::elab {
namespace {

using syntax::Token;
using syntax::TokenKind;

int nesting_change(const Token& token) {
  switch (token.kind) {
    case TokenKind::LeftParen:
    case TokenKind::LeftBracket:
    case TokenKind::LeftBrace:
    case TokenKind::HashBracket:
    case TokenKind::Let: return 1;
    case TokenKind::RightParen:
    case TokenKind::RightBracket:
    case TokenKind::RightBrace:
    case TokenKind::End: return -1;
    default: return 0;
  }
}

bool is_constant_or_name(const Token& token) {
  return token.kind >= TokenKind::Identifier && token.kind <= TokenKind::String &&
         token.kind != TokenKind::TypeVariable;
}

// The tokens that are outside brackets, from `first` to the end of its line, hold an `=`.
bool line_has_equals(const syntax::Tree& tree, const Token* first) {
  int depth = 0;
  for (const Token* token = first; token->kind != TokenKind::EndOfFile; ++token) {
    if (token != first && tree.starts_line(token->span.begin)) break;
    if (token->kind == TokenKind::Equals && depth == 0) return true;
    depth += nesting_change(*token);
  }
  return false;
}

template <class Predicate>
bool has_label(const Diagnostic& error, Predicate is_wanted) {
  return is_wanted(error.primary) || std::ranges::any_of(error.related, is_wanted);
}

}  // namespace

// `first` is the first pending diagnostic of the declaration, whose bindings start at `bindings`.
void Checker::explain_errors(const syntax::Dec& dec, std::size_t first, Mark bindings) {
  const bool is_value = std::holds_alternative<syntax::dec::Val>(dec.node) ||
                        std::holds_alternative<syntax::dec::Fun>(dec.node) ||
                        std::holds_alternative<syntax::dec::Expression>(dec.node);
  if (is_value && (explain_foreign_word(first) || explain_runaway_line(dec, first))) {
    for (Mark place = bindings; place < scope_.mark(); ++place) {
      envs_.values[ValueId{scope_[place].id}].scheme = {{}, TypeGraph::error()};
    }
  }
  explained_ = context_.diagnostics.pending().size();
}

// An unbound `&&` or `//` was not meant as an argument, so the rest of its line is misread.
bool Checker::explain_foreign_word(std::size_t first) {
  std::vector<Span> words;
  for (const Diagnostic& error : std::span(context_.diagnostics.pending()).subspan(first)) {
    const Span span = error.primary.span;
    if (error.code == Code::Unbound && is_foreign_syntax(context_.sources.text(span)))
      words.push_back(span);
  }
  const auto line_of = [&](Span span) { return context_.sources.locate(span.begin).line; };
  context_.diagnostics.retract_errors(first, [&](const Diagnostic& error) {
    const auto word = std::ranges::find_if(words, [&](Span span) {
      return has_label(error,
                       [&](const Label& label) { return line_of(label.span) == line_of(span); });
    });
    return word != words.end() &&
           (error.code != Code::Unbound || error.primary.span.begin != word->begin);
  });
  return !words.empty();
}

// The first line that reads as more arguments for the line above, though its layout says that it
// starts something new: it is indented no further than the declaration, or is like a clause.
const Token* Checker::find_runaway_line(const syntax::Dec& dec) {
  const Items<Token> tokens = tokens_in(dec.span);
  if (!tree_.starts_line(dec.span.begin)) return nullptr;
  const auto is_operand = [&](const Token& token) {
    return is_constant_or_name(token) &&
           (token.kind != TokenKind::Identifier ||
            infix_status({{token.symbol, kNone<syntax::PathId>, token.span}}) == kNone<Fixity>);
  };
  const std::size_t margin = tree_.column(dec.span.begin);
  int depth = 0;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    depth += nesting_change(tokens[i - 1]);
    if (depth != 0 || !tree_.starts_line(token.span.begin)) continue;
    if (!(is_operand(tokens[i - 1]) || nesting_change(tokens[i - 1]) < 0)) continue;
    if (!(is_operand(token) || nesting_change(token) > 0)) continue;
    const bool is_like_clause = tokens[0].kind == TokenKind::Fun &&
                                token.kind == TokenKind::Identifier &&
                                token.symbol == tokens[1].symbol && line_has_equals(tree_, &token);
    if (is_like_clause || tree_.column(token.span.begin) <= margin) return &token;
  }
  return nullptr;
}

bool Checker::explain_runaway_line(const syntax::Dec& dec, std::size_t first) {
  const Token* line = find_runaway_line(dec);
  if (line == nullptr) return false;
  // A table in brackets may well start at the margin, and have errors of its own.
  const auto is_at_join = [&](const Diagnostic& error) {
    return (nesting_change(*line) == 0 || error.code == Code::NotAFunction) &&
           has_label(error,
                     [&](const Label& label) { return label.span.begin == line->span.begin; });
  };
  Diagnostics& diagnostics = context_.diagnostics;
  if (std::ranges::none_of(std::span(diagnostics.pending()).subspan(first), is_at_join))
    return false;
  diagnostics.retract_errors(first, [&](const Diagnostic& error) {
    return has_label(error, [&](const Label& label) {
      return label.span.end > line->span.begin && label.span.begin < dec.span.end;
    });
  });

  const Token* start = tokens_in(dec.span).data();
  std::string hint = "to start a new expression, put `;` before it, or `val () =`";
  if (line_has_equals(tree_, line)) {
    hint = start->kind == TokenKind::Fun && line->symbol == start[1].symbol
               ? "each further clause of a function starts with `|`"
               : "a declaration starts with `val` or `fun`";
  } else if (value_depth_ > 0 || structure_depth_ > 0) {
    hint = "only declarations can stand here; `val () = ...` runs an expression";
  }
  report({.code = Code::RunawayLine,
          .message = "this line is read as part of the one above",
          .primary = {line->span, "this is taken as an argument"},
          .related = {{line[-1].span, "nothing ends the expression here"}},
          .hint = std::move(hint)});
  return true;
}

// `val f x = ...`, where `f` is no constructor. Binds `f`, so that its uses raise no more errors.
bool Checker::explain_val_function(const syntax::ValBind& binding) {
  const auto* flat = std::get_if<syntax::pat::Flat>(&tree_.pats[binding.pat].node);
  if (flat == nullptr) return false;
  const auto* head = std::get_if<syntax::Ident>(&tree_.pats[flat->atoms[0]].node);
  const auto is_infix = [&](syntax::PatId id) {
    return infix_status(tree_.pats, id) != kNone<Fixity>;
  };
  if (head == nullptr || head->name.is_long() || !is_lower_case(text(head->name.symbol)) ||
      std::ranges::any_of(flat->atoms, is_infix) ||
      find_constructor(head->name) != kNone<ValueId>) {
    return false;
  }
  report(
      {.code = Code::BadPattern,
       .message = "`val` takes no parameters",
       .primary = {head->name.span, "this is not a constructor"},
       .hint = fmt::format("a function is declared with `fun {} ...`", text(head->name.symbol))});
  scope_.bind(make_entry(head->name.symbol, builtins_.unknown_value));
  return true;
}

}  // namespace simile::elab
