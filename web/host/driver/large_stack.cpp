// WebAssembly cannot switch stacks. If the browser's overflows, the page reports that.
#include "driver/large_stack.h"

namespace simile::driver {

void on_large_stack(const std::function<void()>& work) { work(); }

}  // namespace simile::driver
