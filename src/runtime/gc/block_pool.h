// The memory of the old generation. It is mapped as it is needed, and reused once it is free, since
// a fresh page costs more than filling it does.
#pragma once

#include <optional>

#include "runtime/os/memory.h"

namespace simile::runtime {

// Fills freed memory in the stress mode, so that any use of it fails at once.
void poison(Region region);

class BlockPool {
 public:
  struct Block {
    Region region;
    bool is_zero = false;
  };

  // Each gives nothing if the system has no more memory.
  std::optional<Block> take(Word size);
  std::optional<Region> take_huge_page();

  // Neighbouring free blocks are joined only by trim.
  void give(Region block) { gaps_.push(block); }

  // Returns free memory to the system, but for `whole` bytes in whole huge pages and `scraps` bytes
  // in the smaller pieces between blocks.
  void trim(Word whole, Word scraps);

 private:
  // The part of `gap` that a block would take, or an empty region.
  using Fit = Region (*)(Region gap, Word size);

  // A new mapping must be `slack` bytes larger than the block for that to fit.
  std::optional<Block> find(Word size, Word slack, Fit fit);
  bool grow(Word size);
  void cut(Region& gap, Region part);
  void unmap(Region& gap, Word most);
  void join_gaps();

  Buffer<Region> gaps_;
  Region fresh_;  // What has never been used of the newest mapping.
  Word mapped_ = 0;
};

}  // namespace simile::runtime
