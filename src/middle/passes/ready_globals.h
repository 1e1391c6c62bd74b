// Which globals are certain to have been set when each function is entered.
#pragma once

#include "middle/ssa/program.h"

namespace simile::ssa {

// Sets Global::rank and Function::ready_globals. The scope rules of ML mean that every global which
// a function mentions, even through other functions, is set before that function can run. A guess
// at a callee ends that, so this must come before the first guess.
void find_ready_globals(Program& program);

}  // namespace simile::ssa
