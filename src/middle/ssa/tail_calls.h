// The tail calls that every engine makes as ordinary calls.
#pragma once

#include "middle/ssa/program.h"

namespace simile::ssa {

// Whether it is a tail call from the user's code into the library. Without the user's frame, a
// backtrace could not blame `fun f xs = hd xs` for the exception. Frames cannot pile up, since the
// callee makes no tail call back to the user's code.
bool keeps_caller(const Program& program, const Instr& instr);

}  // namespace simile::ssa
