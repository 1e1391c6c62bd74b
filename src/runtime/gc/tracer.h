// The copying at the heart of both kinds of collection. Each function copies what is reachable to
// `to` onwards, updates every root, and returns the end of the copies.
#pragma once

#include "runtime/os/memory.h"

namespace simile::runtime {

// Copies from the nursery.
Word* trace_young(Word* to);

// Copies from the nursery and from `old`, and marks the reachable objects in `large`.
Word* trace_all(Region old, Region large, Word* to);

}  // namespace simile::runtime
