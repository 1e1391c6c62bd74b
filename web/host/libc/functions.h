#pragma once

#include "runtime/control/function_table.h"

namespace simile::web {

// The C functions that a program may import, in no order.
runtime::FunctionTable c_functions();

}  // namespace simile::web
