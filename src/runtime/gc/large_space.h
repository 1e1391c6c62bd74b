// Objects too large to be worth moving. Major collections mark and sweep them.
#pragma once

#include "runtime/gc/block_pool.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

class LargeSpace {
 public:
  explicit constexpr LargeSpace(BlockPool& pool) : pool_(pool) {}

  Word bytes() const { return bytes_; }
  const Buffer<Region>& blocks() const { return blocks_; }

  // Returns room for an object, or null if the system has none.
  Word* allocate(Word bytes, bool zeroed);

  static bool is_marked(const Word* object) { return object[-1] != 0; }
  static void mark(Word* object) { object[-1] = 1; }

  // Frees the unmarked objects, and unmarks the others.
  void sweep(bool poisons);

  template <class Visit>
  void for_each_object(Visit&& visit) const {
    for (const Region& block : blocks_) visit(object_in(block));
  }

 private:
  // A block has some cache lines that end with the mark and the header, then the payload. Their
  // number varies, or arrays that a loop goes through in step would compete for the same sets of
  // the cache.
  static constexpr Word kCacheLine = 64;
  static constexpr Word kMostLeadingLines = 64;
  static Word* object_in(Region block) {
    const Word lines = 1 + (block.begin * 0x9E37'79B9'7F4A'7C15U >> 32U) % kMostLeadingLines;
    return words_at(block.begin + lines * kCacheLine) - 1;
  }

  BlockPool& pool_;
  Word bytes_ = 0;
  Buffer<Region> blocks_;
};

}  // namespace simile::runtime
