// Expressions.
#include <algorithm>

#include "front/syntax/parser.h"

namespace simile::syntax {

bool Parser::at_atomic_exp() const {
  switch (next_->kind) {
    case Identifier:
    case LongIdentifier:
    case Equals:
    case Star:
    case Op:
    case Int:
    case Word:
    case Real:
    case Char:
    case String:
    case LeftParen:
    case LeftBracket:
    case LeftBrace:
    case HashBracket:
    case Hash:
    case Invalid:
    case Let: return true;
    default: return at_foreign();
  }
}

// These forms reach as far to the right as they can.
bool Parser::at_keyword_exp() const {
  return at(If) || at(Case) || at(Fn) || at(Raise) || at(While);
}

// exp ::= conjunction ("orelse" conjunction)* ("handle" match)?
ExpId Parser::parse_exp() {
  const Nesting nesting(*this);
  const Token* first = next_;
  ExpId exp = parse_andalso();
  if (at(Orelse)) {
    exp =
        add(tree_.exps, first, exp::Logical{continued(exp, Orelse, &Parser::parse_andalso), false});
  }
  if (!accept(Handle)) return exp;
  return add(tree_.exps, first, exp::Handle{alternatives(&Parser::parse_rule), exp});
}

// conjunction ::= typed ("andalso" typed)*
ExpId Parser::parse_andalso() {
  const Token* first = next_;
  const ExpId exp = parse_typed_exp();
  if (!at(Andalso)) return exp;
  return add(tree_.exps, first,
             exp::Logical{continued(exp, Andalso, &Parser::parse_typed_exp), true});
}

// typed ::= keywordexp | atexp+ (":" ty)*
ExpId Parser::parse_typed_exp() {
  if (at_keyword_exp()) return parse_keyword_exp();
  const Token* first = next_;
  ExpId exp = parse_flat_exp();
  while (accept(Colon)) {
    exp = add(tree_.exps, first, exp::Typed{exp, parse_type()});
    if (at(Colon)) deepen();
  }
  return exp;
}

// keywordexp ::= "if" ... | "case" exp "of" match | "fn" match | "raise" exp | "while" exp "do" exp
ExpId Parser::parse_keyword_exp() {
  if (at(If)) return parse_if();
  const Token* first = next_++;
  if (first->kind == Fn) return add(tree_.exps, first, exp::Fn{alternatives(&Parser::parse_rule)});
  const ExpId operand = parse_exp();
  if (first->kind == Raise) return add(tree_.exps, first, exp::Raise{operand});
  expect_for(first, first->kind == Case ? Of : Do);
  if (first->kind == While) return add(tree_.exps, first, exp::While{operand, parse_exp()});
  return add(tree_.exps, first, exp::Case{alternatives(&Parser::parse_rule), operand});
}

// ("if" exp "then" exp "else")+ exp
ExpId Parser::parse_if() {
  const Token* first = next_;
  SmallVector<exp::Arm> arms;
  while (at(If)) {
    const Token* opener = next_++;
    const ExpId condition = parse_exp();
    expect_for(opener, Then);
    arms.push_back({condition, parse_exp()});
    expect_for(opener, Else);
  }
  return add(tree_.exps, first, exp::If{tree_.arena.copy(arms), parse_exp()});
}

// atexp+
ExpId Parser::parse_flat_exp() {
  const Token* first = next_;
  SmallVector<ExpId> atoms;
  do {
    atoms.push_back(parse_atomic_exp());
    check_length(atoms.size());
  } while (at_atomic_exp());
  if (at_keyword_exp()) atoms.push_back(parse_unbracketed_operand());
  if (atoms.size() == 1) return atoms[0];
  return add(tree_.exps, first, exp::Flat{tree_.arena.copy(atoms)});
}

// The `if` of `1 + if a then b else c`, which is an error.
ExpId Parser::parse_unbracketed_operand() {
  const std::string keyword = quote(spelling(next_->kind));
  const bool is_new_line = tree_.starts_line(next_->span.begin);
  const std::size_t errors_before = errors_.size();
  fail({.code = Code::Syntax,
        .message = keyword + " cannot be an operand or an argument without parentheses",
        .primary = {next_->span},
        .hint = is_new_line
                    ? Hint("if this starts a new expression, end the one before it with `;`",
                           insert_at(here().end, ";"))
                    : "put the whole " + keyword + " expression in parentheses"});
  const Token* first = next_;
  const ExpId exp = parse_exp();
  if (errors_.size() > errors_before && errors_.back().primary.span.begin == first->span.begin)
    errors_.back().hint.fixes.push_back(parenthesise(since(first)));
  return exp;
}

ExpId Parser::fail_for_exp(std::string_view what, Hint hint) {
  const Token* first = next_;
  fail(what, std::move(hint));
  if (at(Invalid) || at(Underscore) || at(TypeVariable)) ++next_;
  return add(tree_.exps, first, Ident{missing_name()});
}

Hint Parser::missing_exp_hint() {
  if (at(Invalid)) return {};
  const Token& before = next_[-1];
  if (at(Underscore)) {
    return ahead(1) == Identifier && next_[1].span.begin == next_->span.end
               ? "of MLton's foreign expressions, Simile has `_import`, `_export`, `_address`, "
                 "`_symbol` and `_command_line_const`"
               : "`_` belongs in patterns";
  }
  if (at(Fun) && !layout_.starts_line(next_))
    return "a function without a name is written `fn x => result`";
  if (starts_dec(next_->kind) && before.kind == In) return "declarations go between `let` and `in`";
  if (starts_dec(next_->kind) && layout_.column(next_) > layout_.column(item_))
    return "a declaration inside an expression needs `let`, as in `let val y = 1 in y end`";
  if (before.kind == Semicolon && (at(End) || at(RightParen))) {
    return {"`;` goes between expressions, and not after the last",
            {"Remove `;`", {{before.span, ""}}}};
  }
  return {};
}

// atexp ::= scon | "op"? longvid | "{" exprow? "}" | "#" lab | "(" ... | "[" exps? "]" | "let" ...
ExpId Parser::parse_atomic_exp() {
  const Token* first = next_;
  switch (first->kind) {
    case Identifier:
    case LongIdentifier:
    case Equals:
    case Star:
    case Op: return add(tree_.exps, first, parse_ident());
    case Int:
    case Word:
    case Real:
    case Char:
    case String: return add(tree_.exps, first, Literal{next_++->kind});
    case Hash: ++next_; return add(tree_.exps, first, exp::Selector{parse_label()});
    case LeftParen: return parse_parenthesised_exp();
    case LeftBrace:
      return add(tree_.exps, first, exp::Record{bracketed(RightBrace, &Parser::parse_exp_field)});
    case LeftBracket:
      return add(tree_.exps, first, exp::List{bracketed(RightBracket, &Parser::parse_exp)});
    case HashBracket:
      require(tree_.language.vector_expressions, "vector expressions", first->span);
      return add(tree_.exps, first, exp::Vector{bracketed(RightBracket, &Parser::parse_exp)});
    case Let: return parse_let();
    case Prim:
    case Import:
    case Export:
    case Address:
    case CSymbol: return parse_foreign();
    case CommandLineConst: return parse_command_line_constant();
    default: return fail_for_exp("an expression", missing_exp_hint());
  }
}

// "(" (exp (("," exp)* | (";" exp)*))? ")"
ExpId Parser::parse_parenthesised_exp() {
  const Token* first = next_++;
  if (accept(RightParen)) return add(tree_.exps, first, exp::Tuple{});
  const ExpId head = parse_exp();
  if (accept(RightParen)) return add(tree_.exps, first, exp::Paren{head});
  if (!at(Comma)) {
    const ExpId sequence = parse_sequence(first, head, RightParen);
    expect_for(first, RightParen);
    tree_.exps[sequence].span = since(first);
    return sequence;
  }
  const Items<ExpId> elements = continued(head, Comma, &Parser::parse_exp);
  expect_for(first, RightParen);
  return add(tree_.exps, first, exp::Tuple{elements});
}

// (";" exp)* ";"?, after the first expression.
ExpId Parser::parse_sequence(const Token* first, ExpId head, TokenKind closer) {
  SmallVector<ExpId> steps;
  steps.push_back(head);
  while (accept(Semicolon) && !(tree_.language.optional_semicolons && at(closer))) {
    steps.push_back(parse_exp());
  }
  return add(tree_.exps, first, exp::Sequence{tree_.arena.copy(steps)});
}

// "let" dec "in" exp (";" exp)* "end"
ExpId Parser::parse_let() {
  const Token* first = next_++;
  const Items<DecId> decs = parse_decs_and(Level::Core, first, In);
  const Token* body_start = next_;
  ExpId body = parse_exp();
  if (at(Semicolon)) body = parse_sequence(body_start, body, End);
  close_block(first, End);
  return add(tree_.exps, first, exp::Let{decs, body});
}

// "_command_line_const" string ":" ty "=" (constant | "true" | "false") ";"
ExpId Parser::parse_command_line_constant() {
  const Token* first = next_++;
  require(tree_.language.command_line_constants, "command-line constants", first->span,
          "allowConstant");
  if (!at(String)) return fail_for_exp("a name in quotes");
  const Span place = next_++->span;
  const Name name{symbols_.intern(tree_.text({place.begin + 1, place.end - 1})), kNone<PathId>,
                  place};
  expect(Colon);
  const TyId type = parse_type();
  expect(Equals);
  const std::string_view word = tree_.text(next_->span);
  const bool is_literal = at(Int) || at(Word) || at(Real) || at(String);
  if (!is_literal && word != "true" && word != "false")
    return fail_for_exp("a number, a string, `true` or `false`");
  const ExpId fallback = parse_atomic_exp();
  expect_for(first, Semicolon);
  return add(tree_.exps, first, exp::CommandLineConstant{name, type, fallback});
}

// ("_prim" | "_import" | "_export" | "_address" | "_symbol") (string | "*") attribute* ":" ty ";"
ExpId Parser::parse_foreign() {
  static constexpr std::array<std::string_view, 10> kAttributes{
      "alloc",  "cdecl", "external",  "impure",  "private",
      "public", "pure",  "reentrant", "runtime", "stdcall"};
  const Token* first = next_;
  const bool is_forbidden = at(Prim) && !tree_.language.primitives;
  if (is_forbidden) fail("an expression", "only the library has `_prim`");
  if (!at(Prim)) require(tree_.language.foreign_calls, "calls to C", first->span);
  ++next_;
  const bool touches_colon = tree_.text(next_->span) == "*:";
  const bool is_indirect =
      (first->kind == Import || first->kind == CSymbol) && (at(Star) || touches_colon);
  if (!is_indirect && !at(String)) return fail_for_exp("a name in quotes");
  const Span place = next_++->span;
  const Name name{symbols_.intern(is_indirect ? "*" : tree_.text({place.begin + 1, place.end - 1})),
                  kNone<PathId>, place};
  bool allocates = false;
  while (!touches_colon && std::ranges::count(kAttributes, tree_.text(next_->span)) != 0) {
    allocates |= tree_.text(next_++->span) == "alloc";
  }
  if (!touches_colon) expect(Colon);
  const TyId type = parse_type();
  expect_for(first, Semicolon);
  if (is_forbidden) return add(tree_.exps, first, Ident{missing_name()});

  using Kind = exp::Foreign::Kind;
  const auto foreign = [&](Kind kind) {
    return add(tree_.exps, first, exp::Foreign{name, type, kind});
  };
  if (is_indirect) return foreign(first->kind == Import ? Kind::ImportAt : Kind::VariableAt);
  if (first->kind == Prim) return add(tree_.exps, first, exp::Primitive{name, type});
  if (first->kind == Import) return add(tree_.exps, first, exp::Import{name, type});
  if (first->kind == CSymbol) return foreign(allocates ? Kind::NewVariable : Kind::Variable);
  return foreign(first->kind == Export ? Kind::Export : Kind::Address);
}

// exprow ::= lab "=" exp | vid (":" ty)?
Field<ExpId> Parser::parse_exp_field() {
  const Token* first = next_;
  const Name label = parse_label();
  const bool is_typed = at(Colon) && tree_.language.record_punning;
  if (first->kind == Int || !(at(Comma) || at(RightBrace) || is_typed)) {
    if (!accept(Equals))
      miss(Equals, "braces make a record, as in `{x = 1, y = 2}`; parentheses group");
    return {label, parse_exp()};
  }
  require(tree_.language.record_punning, "fields without `=`", label.span, "allowRecordPunExps");
  const ExpId variable = add(tree_.exps, first, Ident{label, true});
  if (!accept(Colon)) return {label, variable};
  return {label, add(tree_.exps, first, exp::Typed{variable, parse_type()})};
}

// mrule ::= pat "=>" exp
Rule Parser::parse_rule() {
  const Token* first = next_;
  const bool follows_bar = next_[-1].kind == Bar;
  const PatId pat = parse_pat();
  if (at(Equals) && follows_bar && !is_recovering_ && item_->kind == Fun &&
      std::holds_alternative<pat::Flat>(tree_.pats[pat].node) &&
      std::ranges::any_of(item_, first, [&](const Token& token) {
        return (token.kind == Fun || token.kind == And) && (&token)[1].symbol == first->symbol;
      })) {
    fail("`=>`",
         "if this is the function's next clause, the `case`, `fn` or `handle` above has swallowed "
         "it: put that in parentheses");
  }
  if (at(If) || at(Where)) fail("`=>`", "a rule has no guard; use `if` after the `=>`");
  expect(DoubleArrow);
  return {pat, parse_exp()};
}

}  // namespace simile::syntax
