// The compiler recurses as deeply as its input nests.
#pragma once

#include <functional>

namespace simile::driver {

// Calls `work` on a stack of 1 GiB, which it then gives back. Exceptions pass through. Under
// `ulimit -v` the stack may be smaller, and overflowing it ends the process with an error.
void on_large_stack(const std::function<void()>& work);

}  // namespace simile::driver
