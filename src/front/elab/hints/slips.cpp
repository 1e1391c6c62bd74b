#include "front/elab/hints/slips.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/hints/spans.h"
#include "front/elab/hints/suggest.h"

namespace simile::elab {
namespace {

using syntax::Token;
using syntax::TokenKind;

int nesting_change(const Token& token) { return syntax::nesting_change(token.kind); }

bool is_constant_or_name(const Token& token) {
  return token.kind >= TokenKind::Identifier && token.kind <= TokenKind::String &&
         token.kind != TokenKind::TypeVariable;
}

// Whether there is an `=` outside brackets between `first` and the end of its line.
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

// An unbound `&&` or `//` was not meant as an argument, so the rest of its line is misread.
bool explain_foreign_word(FileContext& cx, std::size_t first) {
  std::vector<Span> words;
  for (const Diagnostic& error : std::span(cx.shared.diagnostics.pending()).subspan(first)) {
    const Span span = error.primary.span;
    if (error.code == Code::Unbound && is_foreign_syntax(cx.shared.sources.text(span)))
      words.push_back(span);
  }
  const auto line_of = [&](Span span) { return cx.shared.sources.locate(span.begin).line; };
  cx.shared.diagnostics.retract_errors(first, [&](const Diagnostic& error) {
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
const Token* find_runaway_line(FileContext& cx, const syntax::Dec& dec) {
  const Items<Token> tokens = tokens_in(cx.tree, dec.span);
  if (!cx.tree.starts_line(dec.span.begin)) return nullptr;
  const auto is_operand = [&](const Token& token) {
    return is_constant_or_name(token) &&
           (token.kind != TokenKind::Identifier ||
            cx.scope.infix_status({{token.symbol, kNone<syntax::PathId>, token.span}}) ==
                kNone<Fixity>);
  };
  const std::size_t margin = cx.tree.column(dec.span.begin);
  int depth = 0;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    depth += nesting_change(tokens[i - 1]);
    if (depth != 0 || !cx.tree.starts_line(token.span.begin)) continue;
    if (!(is_operand(tokens[i - 1]) || nesting_change(tokens[i - 1]) < 0)) continue;
    if (!(is_operand(token) || nesting_change(token) > 0)) continue;
    const bool is_like_clause =
        tokens[0].kind == TokenKind::Fun && token.kind == TokenKind::Identifier &&
        token.symbol == tokens[1].symbol && line_has_equals(cx.tree, &token);
    if (is_like_clause || cx.tree.column(token.span.begin) <= margin) return &token;
  }
  return nullptr;
}

bool explain_runaway_line(FileContext& cx, const syntax::Dec& dec, std::size_t first) {
  const Token* line = find_runaway_line(cx, dec);
  if (line == nullptr) return false;
  // A table in brackets may well start at the margin, and have errors of its own.
  const auto is_at_join = [&](const Diagnostic& error) {
    return (nesting_change(*line) == 0 || error.code == Code::NotAFunction) &&
           has_label(error,
                     [&](const Label& label) { return label.span.begin == line->span.begin; });
  };
  Diagnostics& diagnostics = cx.shared.diagnostics;
  if (std::ranges::none_of(std::span(diagnostics.pending()).subspan(first), is_at_join))
    return false;
  diagnostics.retract_errors(first, [&](const Diagnostic& error) {
    return has_label(error, [&](const Label& label) {
      return label.span.end > line->span.begin && label.span.begin < dec.span.end;
    });
  });

  const Token* start = tokens_in(cx.tree, dec.span).data();
  const std::uint32_t begin = line->span.begin;
  Hint hint("to start a new expression, put `;` before it, or `val () =`",
            insert_at(begin, "val () = "));
  if (line_has_equals(cx.tree, line)) {
    hint = start->kind == TokenKind::Fun && line->symbol == start[1].symbol
               ? Hint("each further clause of a function starts with `|`", insert_at(begin, "| "))
               : Hint("a declaration starts with `val` or `fun`",
                      insert_at(begin, line[1].kind == TokenKind::Equals ? "val " : "fun "));
  } else if (cx.nesting.value_decs > 0 || cx.nesting.structures > 0) {
    hint.text = "only declarations can stand here; `val () = ...` runs an expression";
  }
  cx.report({.code = Code::RunawayLine,
             .message = "this line is read as part of the one above",
             .primary = {line->span, "this is taken as an argument"},
             .related = {{line[-1].span, "nothing ends the expression here"}},
             .hint = std::move(hint)});
  return true;
}

}  // namespace

void SlipFinder::explain_errors(FileContext& cx, const syntax::Dec& dec, std::size_t first,
                                Mark bindings) {
  const bool is_value = std::holds_alternative<syntax::dec::Val>(dec.node) ||
                        std::holds_alternative<syntax::dec::Fun>(dec.node) ||
                        std::holds_alternative<syntax::dec::Expression>(dec.node);
  if (is_value && (explain_foreign_word(cx, first) || explain_runaway_line(cx, dec, first))) {
    for (Mark place = bindings; place < cx.scope.mark(); ++place) {
      cx.envs.values[ValueId{cx.scope[place].id}].scheme = {{}, TypeGraph::error()};
    }
  }
  reviewed_ = cx.shared.diagnostics.pending().size();
}

bool explain_val_function(FileContext& cx, const syntax::ValBind& binding) {
  const auto* flat = std::get_if<syntax::pat::Flat>(&cx.tree.pats[binding.pat].node);
  if (flat == nullptr) return false;
  const auto* head = std::get_if<syntax::Ident>(&cx.tree.pats[flat->atoms[0]].node);
  const auto is_infix = [&](syntax::PatId id) {
    const auto* ident = std::get_if<syntax::Ident>(&cx.tree.pats[id].node);
    return ident != nullptr && cx.scope.infix_status(*ident) != kNone<Fixity>;
  };
  if (head == nullptr || head->name.is_long() || !is_lower_case(cx.text(head->name.symbol)) ||
      std::ranges::any_of(flat->atoms, is_infix) ||
      cx.scope.find_constructor(head->name.symbol) != kNone<ValueId>) {
    return false;
  }
  cx.report(
      {.code = Code::BadPattern,
       .message = "`val` takes no parameters",
       .primary = {head->name.span, "this is not a constructor"},
       .hint = {fmt::format("a function is declared with `fun {} ...`", cx.text(head->name.symbol)),
                replace_with({cx.nesting.dec.begin, head->name.span.begin}, "fun ")}});
  cx.scope.bind(make_entry(head->name.symbol, cx.builtins.unknown_value));
  return true;
}

void explain_repeated_fun(const syntax::Tree& tree, Diagnostic& warning) {
  const Token* name = tokens_in(tree, warning.primary.span).data();
  const Token* next = name;
  for (int depth = 0; depth > 0 || !starts_dec(next->kind); ++next) {
    depth += nesting_change(*next);
    if (depth < 0 || next->kind == TokenKind::EndOfFile) return;
  }
  if (next->kind != TokenKind::Fun || next[1].symbol != name->symbol) return;
  Fix fix = replace_with(next->span, "  |");
  if (next[-1].kind == TokenKind::Semicolon)
    fix.edits.insert(fix.edits.begin(), {next[-1].span, ""});
  warning.related.push_back({next->span, "this starts a new function, which hides the first"});
  warning.hint = {"each further clause of a function starts with `|`", std::move(fix)};
}

bool explain_curried_fn(FileContext& cx, const Name& name, Span pattern) {
  const Token* first = tokens_in(cx.tree, name.span).data();
  if (first[-1].kind != TokenKind::Fn || !is_lower_case(cx.text(name.symbol))) return false;
  cx.report({.code = Code::BadPattern,
             .message = "`fn` takes one parameter",
             .primary = {pattern},
             .hint = "write `fn x => fn y => ...`, or `fn (x, y) => ...` for a tuple"});
  cx.scope.bind(make_entry(name.symbol, cx.builtins.unknown_value));
  return true;
}

}  // namespace simile::elab
