// The second half of a major collection, which slides the live objects together in place.
#pragma once

#include "runtime/gc/marks.h"
#include "runtime/gc/old_space.h"

namespace simile::runtime {

struct Compaction {
  // The oldest objects stay where they are, as long as the holes among them total at most this.
  Word tolerated_holes = 0;
  // The stress mode may move every object to a new chunk, and poisons what objects have left.
  bool evacuates = false;
  bool poisons = false;
};

// Moves the marked objects of `old` and of the nursery to the start of `old`, and updates all that
// points to them. The large objects must still be marked. Returns how many bytes it moved.
Word compact(Marks& marks, OldSpace& old, const LargeSpace& large, Compaction how);

}  // namespace simile::runtime
