// Expressions (Definition rules 1 to 14).
#pragma once

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

TypedExp elab_exp(RuleContext& cx, syntax::ExpId id);

// What stands for an expression whose error has been reported.
inline TypedExp error_exp(Span span) {
  return {kNone<core::ExpId>, TypeGraph::error(), span, Form::Value};
}

TypedExp tuple_exp(RuleContext& cx, std::span<const TypedExp> elements, Span span);

// An instance of a value's scheme.
TypedExp use_value(RuleContext& cx, ValueId id, Span span);

// Rule 8. If the argument does not fit, returns false and leaves the message to the caller.
bool apply_function(RuleContext& cx, const TypedExp& function, const TypedExp& argument, Span span,
                    TypedExp& result);

// literal.cpp
TypedExp elab_exp(RuleContext& cx, const syntax::Literal& literal, Span span);

// control.cpp
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Sequence& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Let& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Logical& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Handle& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Raise& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::If& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::While& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Case& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Fn& exp, Span span);

// command_line_constant.cpp
TypedExp elab_exp(RuleContext& cx, const syntax::exp::CommandLineConstant& exp, Span span);

// foreign.cpp
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Primitive& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Import& exp, Span span);
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Foreign& exp, Span span);

}  // namespace simile::elab
