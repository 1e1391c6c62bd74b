// A minor collection.
#pragma once

#include "runtime/gc/old_space.h"

namespace simile::runtime {

// Copies the reachable objects of the nursery to the end of `old`, and updates what points to them.
void promote_young(OldSpace& old);

}  // namespace simile::runtime
