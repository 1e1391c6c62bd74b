// Patterns.
#include "front/syntax/parser.h"

namespace simile::syntax {

bool Parser::at_atomic_pat() const {
  return at(Underscore) ||
         (at_atomic_exp() && !at(Equals) && !at(Hash) && !at(Let) && !at_foreign());
}

// pat ::= layered ("|" layered)*
PatId Parser::parse_pat() {
  const Token* first = next_;
  const PatId pat = parse_layered_pat();
  if (!at(Bar)) return pat;
  require(tree_.language.or_patterns, "or-patterns", next_->span);
  return add(tree_.pats, first, pat::Or{continued(pat, Bar, &Parser::parse_layered_pat)});
}

// layered ::= atpat+ (":" ty)* ("as" layered)?
PatId Parser::parse_layered_pat() {
  const Nesting nesting(*this);
  const Token* first = next_;
  const Token* last_start = next_;
  const PatId head = parse_atomic_pat();
  if (!at_atomic_pat()) return finish_pat(first, head);
  SmallVector<PatId> atoms;
  atoms.push_back(head);
  while (at_atomic_pat()) {
    last_start = next_;
    atoms.push_back(parse_atomic_pat());
    check_length(atoms.size());
  }
  if (at(As)) atoms.back() = finish_pat(last_start, atoms.back());  // `x :: rest as y :: _`
  return finish_pat(first, add(tree_.pats, first, pat::Flat{tree_.arena.copy(atoms)}));
}

PatId Parser::finish_pat(const Token* first, PatId pat) {
  bool is_variable = std::holds_alternative<Ident>(tree_.pats[pat].node);
  while (accept(Colon)) {
    deepen();
    is_variable &= !std::holds_alternative<pat::Typed>(tree_.pats[pat].node);
    pat = add(tree_.pats, first, pat::Typed{pat, parse_type()});
  }
  if (!at(As)) return pat;
  if (!is_variable) {
    fail({.code = Code::Syntax,
          .message = "only a variable can come before `as`",
          .primary = {tree_.pats[pat].span},
          .hint = "the name comes first, as in `whole as (x, y)`"});
  }
  ++next_;
  const PatId inner = parse_layered_pat();
  if (!is_variable)
    return add(tree_.pats, first, pat::Tuple{tree_.arena.copy(std::array{pat, inner})});
  return add(tree_.pats, first, pat::Layered{pat, inner});
}

// atpat+
Items<PatId> Parser::parse_atomic_pats() {
  SmallVector<PatId> atoms;
  do {
    atoms.push_back(parse_atomic_pat());
    check_length(atoms.size());
  } while (at_atomic_pat());
  return tree_.arena.copy(atoms);
}

// atpat ::= "_" | scon | "op"? longvid | "{" patrow? "}" | "(" pats? ")" | "[" pats? "]"
PatId Parser::parse_atomic_pat() {
  const Token* first = next_;
  if (!at_atomic_pat() || at(Invalid))
    return add(tree_.pats, first, Ident{fail_for_name("a pattern", reserved_word_hint())});
  switch (first->kind) {
    case Underscore: ++next_; return add(tree_.pats, first, pat::Wildcard{});
    case Int:
    case Word:
    case Real:
    case Char:
    case String: return add(tree_.pats, first, Literal{next_++->kind});
    case LeftBrace: return parse_record_pat();
    case LeftParen: {
      const Items<PatId> elements = bracketed(RightParen, &Parser::parse_pat);
      return elements.size() == 1 ? add(tree_.pats, first, pat::Paren{elements[0]})
                                  : add(tree_.pats, first, pat::Tuple{elements});
    }
    case LeftBracket:
      return add(tree_.pats, first, pat::List{bracketed(RightBracket, &Parser::parse_pat)});
    case HashBracket:
      require(tree_.language.vector_patterns, "vector patterns", first->span);
      return add(tree_.pats, first, pat::Vector{bracketed(RightBracket, &Parser::parse_pat)});
    default: return add(tree_.pats, first, parse_ident());
  }
}

// patrow ::= "..." | field ("," patrow)?
PatId Parser::parse_record_pat() {
  const Token* first = next_++;
  SmallVector<Field<PatId>> fields;
  bool flexible = false;
  if (!at(RightBrace)) {
    do {
      flexible = accept(Ellipsis);
      if (!flexible) fields.push_back(parse_pat_field());
    } while (!flexible && accept(Comma));
  }
  expect_for(first, RightBrace);
  return add(tree_.pats, first, pat::Record{tree_.arena.copy(fields), flexible});
}

// field ::= lab "=" pat | vid (":" ty)? ("as" pat)?
Field<PatId> Parser::parse_pat_field() {
  const Nesting nesting(*this);
  const Token* first = next_;
  const Name label = parse_label();
  if (accept(Equals)) return {label, parse_pat()};
  if (first->kind == Int) fail("`=`");
  return {label, finish_pat(first, add(tree_.pats, first, Ident{label, true}))};
}

}  // namespace simile::syntax
