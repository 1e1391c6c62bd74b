// Signals and finalisers interrupt ML code at its next limit check, where simile_collect hands it
// the closure that deals with both.
#pragma once

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

// Safe in a signal handler.
void request_interrupt();

// After State::limit has been set: zeroes it again if an interrupt is waiting.
void keep_interrupt();

SIMILE_EXPORT abi::Word simile_collect();

}  // namespace simile::runtime
