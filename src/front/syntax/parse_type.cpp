// Type expressions, and the record of which type variables they mention.
#include <algorithm>

#include "front/syntax/parser.h"

namespace simile::syntax {

// ty ::= appty ("*" appty)* ("->" ty)?
TyId Parser::parse_type() {
  const Nesting nesting(*this);
  const Token* first = next_;
  TyId type = parse_applied_type();
  if (at(Star)) {
    type = add(tree_.types, first, ty::Tuple{continued(type, Star, &Parser::parse_applied_type)});
  }
  return accept(Arrow) ? add(tree_.types, first, ty::Arrow{type, parse_type()}) : type;
}

// appty ::= atty longtycon*
TyId Parser::parse_applied_type() {
  const Nesting nesting(*this);
  const Token* first = next_;
  TyId type = parse_atomic_type();
  while (at(Identifier) || at(LongIdentifier)) {
    deepen();
    type = add(tree_.types, first, ty::Apply{tree_.arena.copy(std::array{type}), take_name()});
  }
  return type;
}

// atty ::= tyvar | "{" tyrow? "}" | longtycon | "(" ty ")" | "(" ty ("," ty)+ ")" longtycon
TyId Parser::parse_atomic_type() {
  const Token* first = next_;
  if (at(TypeVariable)) {
    mentioned_.push_back(take_name());
    return add(tree_.types, first, ty::Variable{first->symbol});
  }
  if (at(LeftBrace)) {
    return add(tree_.types, first, ty::Record{bracketed(RightBrace, &Parser::parse_type_field)});
  }
  if (at(LeftBracket)) fail("a type", "the type of a list is written as in `int list`");
  if (!at(LeftParen)) return add(tree_.types, first, ty::Apply{{}, parse_long_name("a type")});
  if (ahead(1) == RightParen) {
    fail("a type",
         {"the type of `()` is `unit`", replace_with(join(first->span, first[1].span), "unit")});
    next_ += 2;
    return add(tree_.types, first, ty::Apply{{}, missing_name()});
  }
  const Items<TyId> arguments = bracketed(RightParen, &Parser::parse_type);
  if (arguments.size() == 1) return add(tree_.types, first, ty::Paren{arguments[0]});
  if (!at(Identifier) && !at(LongIdentifier)) {
    fail("a type constructor", "the type of a tuple is written with `*`, as in `int * string`");
    return add(tree_.types, first, ty::Apply{arguments, missing_name()});
  }
  return add(tree_.types, first, ty::Apply{arguments, take_name()});
}

// tyrow ::= lab ":" ty
Field<TyId> Parser::parse_type_field() {
  const Name label = parse_label();
  expect(Colon);
  return {label, parse_type()};
}

// (introducer ty)?
TyId Parser::parse_type_after(TokenKind introducer) {
  return accept(introducer) ? parse_type() : kNone<TyId>;
}

Name Parser::parse_type_variable() {
  return at(TypeVariable) ? take_name() : fail_for_name("a type variable");
}

// tyvarseq ::= | tyvar | "(" tyvar ("," tyvar)* ")"
Items<Name> Parser::parse_type_parameters() {
  if (at(TypeVariable)) return tree_.arena.copy(std::array{take_name()});
  if (!at(LeftParen) || ahead(1) != TypeVariable) return {};
  return bracketed(RightParen, &Parser::parse_type_variable);
}

Items<Name> Parser::take_mentioned(std::size_t from) {
  const Items<Name> names = tree_.arena.copy(Items<Name>(mentioned_).subspan(from));
  mentioned_.resize(from);
  return names;
}

// A type's own parameters are not mentions of the enclosing declaration's variables.
void Parser::forget_mentioned(std::size_t from, Items<Name> parameters) {
  const auto is_parameter = [&](const Name& name) {
    return std::ranges::find(parameters, name.symbol, &Name::symbol) != parameters.end();
  };
  const auto first = mentioned_.begin() + static_cast<std::ptrdiff_t>(from);
  mentioned_.erase(std::remove_if(first, mentioned_.end(), is_parameter), mentioned_.end());
}

}  // namespace simile::syntax
