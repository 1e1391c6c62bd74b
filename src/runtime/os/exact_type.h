// A processor lets C be called with more arguments than it takes, but WebAssembly does not.
#pragma once

#include "runtime/control/function_table.h"

namespace simile::runtime {

// The type at which this function must be called, or null if the host does not insist on one.
const FunctionType* exact_type_at(void* function);

}  // namespace simile::runtime
