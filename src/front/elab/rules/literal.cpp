// Special constants (Definition rules 1 and 33, and appendix E). Their values wait for their types.
#include "front/elab/rules/exp.h"
#include "front/elab/rules/pat.h"

namespace simile::elab {

using syntax::TokenKind;

namespace {

// Gives the constant a type that is overloaded on its class, and returns the type of the phrase.
Ty literal_type(RuleContext& cx, Deferred::Constant& constant) {
  constant.type = cx.types.unknown(constant.kind == TokenKind::Int    ? kIntClass
                                   : constant.kind == TokenKind::Word ? kWordClass
                                   : constant.kind == TokenKind::Real ? kRealClass
                                                                      : kCharClass);
  cx.deferred.add_overloaded(constant.type);
  if (constant.kind != TokenKind::String) return constant.type;
  return cx.types.named(cx.types.vector_name, {&constant.type, 1});
}

}  // namespace

// Rule 1.
TypedExp elab_exp(RuleContext& cx, const syntax::Literal& literal, Span span) {
  Deferred::Constant constant{literal.kind, span};
  const TypedExp exp = cx.code.exp(core::Literal{}, literal_type(cx, constant), span, Form::Value);
  constant.exp = exp.id;
  cx.deferred.add_constant(constant);
  return exp;
}

// Rule 33.
TypedPat elab_literal_pat(RuleContext& cx, const syntax::Literal& literal, Span span) {
  if (literal.kind == TokenKind::Real) {
    cx.report({.code = Code::BadPattern,
               .message = "a real constant cannot be a pattern",
               .primary = {span},
               .hint = "reals have no equality; test with `Real.==` or `<`"});
    return error_pat(cx, span);
  }
  Deferred::Constant constant{literal.kind, span};
  const TypedPat pat = cx.code.pat(core::Literal{}, literal_type(cx, constant), span);
  constant.pat = pat.id;
  cx.deferred.add_constant(constant);
  return pat;
}

}  // namespace simile::elab
