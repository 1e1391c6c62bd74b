// Declarations, in a `let` and at top level.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// Starts on the operand of a declaration, or gives unit if it has none.
void start_declaration(Context& context, core::DecId id, Binding* env);
// These two bind the declaration that has been started, and start the next.
void continue_let(Context& context);
void continue_top_level(Context& context);

}  // namespace simile::step
