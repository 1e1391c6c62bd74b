// Objects too large to be worth copying. Major collections mark and sweep them.
#pragma once

#include "runtime/os/memory.h"

namespace simile::runtime {

class LargeSpace {
 public:
  void open(Region region);

  Region region() const { return region_; }
  Word bytes() const { return bytes_; }

  // Returns room for an object, or null if the space is full.
  Word* allocate(Word bytes, bool zeroed);

  static bool is_marked(const Word* object) { return object[-1] != 0; }
  static void mark(Word* object) { object[-1] = 1; }

  // Frees the unmarked objects, after `on_free(block)`, and unmarks the others.
  void sweep(void (*on_free)(Region block));
  // Gives free memory back to the system, except for the first `bytes` of it.
  void trim(Word bytes);

  template <class Visit>
  void for_each_object(Visit&& visit) const {
    for (const Region& block : blocks_) visit(object_in(block));
  }

 private:
  // A block is a cache line that ends with the mark and the header, then the payload.
  static constexpr Word kLineSize = 64;
  static Word* object_in(Region block) { return words_at(block.begin + kLineSize) - 1; }

  Region region_;
  Word untouched_ = 0;  // Everything from this address on is zero.
  Word bytes_ = 0;
  Buffer<Region> blocks_;
  Buffer<Region> gaps_;  // In order of address.
};

}  // namespace simile::runtime
