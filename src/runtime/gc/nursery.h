// Where new objects are made: the addresses just above the Mutator, which this also places.
#pragma once

#include "runtime/gc/layout.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

class Nursery {
 public:
  // An object may begin at the nursery's end, so this much more is usable.
  static constexpr Word kOverrun = 320 * kKiB;

  // In the stress mode its size is always 0.
  void open(Word max_size, bool stress);
  void close();

  Word size() const { return region_.size; }
  Word* end() const { return words_at(region_.end()); }
  Region used() const { return Region::between(region_.begin, address_of(state().allocation)); }

  // Empties it. It keeps its size if the system refuses a larger one.
  void restart(Word size);
  // Gives its pages back to the system. It must be empty.
  void release_pages() const { release(room_); }

 private:
  void grow(Word size);

  Region reserved_;
  Region room_;  // Where the nursery may lie.
  Region region_;
  Word usable_ = 0;  // The largest size that it has had.
  bool stress_ = false;
};

}  // namespace simile::runtime
