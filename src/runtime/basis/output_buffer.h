#pragma once

#include "runtime/export.h"

// Writes out what every file stream has buffered. It does not touch the ML heap, so it may be
// called after the stack or the heap has overflowed.
SIMILE_EXPORT void simile_flush_buffers();

namespace simile::runtime {

// Records the errno of a write that failed where no exception could report it. The process then
// reports it on exit, with a status that is not 0.
void note_lost_output(int error);
// The last errno that was recorded so, or 0.
int lost_output_error();

}  // namespace simile::runtime
