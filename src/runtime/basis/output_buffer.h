#pragma once

#include "runtime/export.h"

// Writes out what every file stream has buffered. It does not touch the ML heap, so it may be
// called after the stack or the heap has overflowed.
SIMILE_EXPORT void simile_flush_buffers();

namespace simile::runtime {

// The errno of a write that failed there, where no exception could report it; or 0.
int lost_output_error();

}  // namespace simile::runtime
