// The tail calls that every engine makes as ordinary calls.
#pragma once

#include "middle/ssa/program.h"

namespace simile::ssa {

// Without the user's frame, `fun f xs = hd xs` could not be blamed for the exception. It costs one
// frame, and only while a library function has its own there.
bool keeps_caller(const Program& program, const Instr& instr);

}  // namespace simile::ssa
