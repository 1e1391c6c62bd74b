// Checks what the register allocator, the targets and the collector rely on.
#pragma once

#include <string_view>

#include "back/lir/function.h"
#include "back/lir/target.h"

namespace simile::lir {

// A fault is an internal error that names the function.
void verify(const Function& function, const Convention& convention, std::string_view name);

}  // namespace simile::lir
