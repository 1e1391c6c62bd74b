// Patterns (Definition rules 32 to 43). Each variable comes into scope as soon as it is met.
#pragma once

#include <span>

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// No variable of the pattern may repeat one that was bound since `variables_since`.
TypedPat elab_whole_pat(RuleContext& cx, syntax::PatId id, Mark variables_since);

// The pattern that is just a new variable, whatever status its name had.
TypedPat variable_pat(RuleContext& cx, const Name& name);
TypedPat tuple_pat(RuleContext& cx, std::span<const TypedPat> elements, Span span);
// What stands for a pattern whose error has been reported.
TypedPat error_pat(RuleContext& cx, Span span);

// literal.cpp
TypedPat elab_literal_pat(RuleContext& cx, const syntax::Literal& literal, Span span);

}  // namespace simile::elab
