// SML/NJ's lazy syntax, which becomes calls of the library's structure Suspension.
//
// `datatype lazy t = ...` declares the datatype `t!`, and `t` stands for `t! susp`. Its
// constructors put their values in suspensions, and force those as patterns.
#pragma once

#include <span>
#include <string_view>

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// An empty span tells the stepper that the source does not spell a name.
inline Span unspelt(Span span) { return {span.begin, span.begin}; }

Ty suspension_type(RuleContext& cx, Ty contents);
Ty contents_of(RuleContext& cx, Ty suspension);
TypedExp call_suspension(RuleContext& cx, std::string_view function, const TypedExp& argument);
// A suspension that evaluates `exp`, and then forces the suspension that this gives.
TypedExp suspend_forcing(RuleContext& cx, const TypedExp& exp);

// A use of `$` or of a lazy constructor, at this instance of its scheme.
TypedExp use_lazy_constructor(RuleContext& cx, Value value, Ty type, Span span);
// `function` is the result of the above, and `argument` has the right type for it.
TypedExp apply_lazy_constructor(RuleContext& cx, const TypedExp& function, TypedExp argument,
                                Span span);

// The function of `fun lazy`, which matches its arguments only when its result is forced.
core::ExpId lazy_function(RuleContext& cx, std::span<const core::Rule> clauses, Ty type, Span span);

}  // namespace simile::elab
