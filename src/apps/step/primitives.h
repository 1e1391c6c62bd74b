// The primitives of front/core/prim.h, and the runtime's functions that work on the stack.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// Applies a primitive or a C function to the state's value.
void call_primitive(Context& context, const Value& function);

}  // namespace simile::step
