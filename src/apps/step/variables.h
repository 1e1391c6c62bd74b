// Variables, and the instances of polymorphic values.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// Takes the step that replaces the variable, if that is still to be shown, and gives its value.
void evaluate_variable(Context& context, core::ExpId id, Binding* env);
// The value of a variable at the types of this use.
Value look_up(Context& context, core::ExpId use, Binding* env);
// The scalar type that `type` stands for in `env`, if it is one.
ScalarType type_in(const Context& context, core::TypeId type, Binding* env);

}  // namespace simile::step
