// Elaborating text that has syntax errors. The parser's guesses are elaborated like any other
// nodes, so that tools learn what they can, but no message and no type is drawn from them.
#pragma once

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// Call this before any part of a tree with errors is elaborated.
void distrust_damage(Context& context, const syntax::Tree& tree);

// Makes unknown the types of the values and types that `item` has itself declared since `bindings`.
void forget_types(RuleContext& cx, Span item, Mark bindings);

}  // namespace simile::elab
