// The lazy strategies. Both put off the user's operands as thunks, which are updated with their
// values. Without sharing, each use of a variable gets its own copies of them.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// Evaluates an argument, a component or the subject of a match, or puts it off as a thunk.
void evaluate_operand(Context& context, core::ExpId id, Binding* env);
// Gives the value, evaluating it first if it is a thunk.
void give_forced(Context& context, const Value& value);
// The top frame cannot use the state's value until the thunk, which is part of it or of the frame's
// function, has been evaluated.
void force_and_retry(Context& context, const Value& thunk);
// Whether the state's value is free of thunks. If not, the top frame gets it again when it is.
bool require_normal_form(Context& context);
// These two give a value to an Update frame and to a Normalise frame.
void continue_update(Context& context);
void continue_normalising(Context& context);
// A copy of the value that has its own copies of the thunks in it.
Value unshare(Context& context, const Value& value);

}  // namespace simile::step
