// Takes expressions apart, and gives values to the frames that wait for them.
#pragma once

#include <span>

#include "apps/step/context.h"

namespace simile::step {

// The transition in Mode::Evaluate.
void evaluate_focus(Context& context);
// The transition in Mode::Return: the top frame gets the value.
void continue_frame(Context& context);
// The value of an expression that has no parts to evaluate. A variable's value may be a thunk.
Value value_of_atom(Context& context, core::ExpId id, Binding* env);
// The value of the vector expression `id`, which has these elements.
Value make_vector(Context& context, core::ExpId id, Binding* env, std::span<const Value> elements);

}  // namespace simile::step
