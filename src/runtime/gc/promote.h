// A minor collection.
#pragma once

#include "runtime/gc/old_space.h"

namespace simile::runtime {

// Copies the reachable objects of the nursery to the end of `old`, and updates what points to them.
// Returns how many of the bytes were in long objects without pointers, which are quick to copy.
Word promote_young(OldSpace& old);

}  // namespace simile::runtime
