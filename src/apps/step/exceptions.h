// Raising and handling exceptions.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// Raises one of the exceptions of core::Builtins.
void raise_builtin(Context& context, core::VarId tag);
// The transition in Mode::Raise. One step abandons all the work up to the nearest handler.
void continue_raising(Context& context);

}  // namespace simile::step
