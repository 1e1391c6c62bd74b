// Checks the invariants of ir.h, the types of operands and results, and that nothing has risen
// above the test that makes it safe.
#pragma once

#include <string_view>

#include "middle/ssa/program.h"

namespace simile::ssa {

// Throws an InternalError that names the pass to blame.
void verify(const Program& program, FunctionId function, std::string_view blame);

}  // namespace simile::ssa
