// Applications, and the crossings between the user's code and the library's.
#pragma once

#include "apps/step/context.h"

namespace simile::step {

// The top frame is a Call, and the state's value is its argument.
void continue_call(Context& context);
// Applies the constructor of a datatype or of an exception.
Value construct(Context& context, const Value& constructor, const Value& argument);
// Puts a Library frame under the Call frame, which becomes the library's own. A call that is
// stepped over is treated likewise, but nothing in it is shown.
void enter_library(Context& context, const Value& function, bool is_over = false);
// Drops the Library frame if the library has nothing more to do, and otherwise leaves it waiting.
void leave_library(Context& context, Observer::Departure departure, const Value& value);
// These two give a value to a Library frame and to a Callback frame.
void return_from_library(Context& context);
void return_to_library(Context& context);
// The place of the nearest Library frame. There may be none, under a continuation that was captured
// before stepping began; then it is 1.
std::size_t enclosing_library_call(const Context& context);

}  // namespace simile::step
