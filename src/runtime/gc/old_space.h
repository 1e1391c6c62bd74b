// The small objects that have survived a collection, in chunks that are filled one after another.
#pragma once

#include "runtime/gc/block_pool.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

class OldSpace {
 public:
  static constexpr Word kChunkSize = kHugePage;  // A chunk is aligned to this too.
  // Copying reads and writes a little past an object, so the end of a chunk holds none.
  static constexpr Word kChunkCapacity = kChunkSize - kKiB;

  explicit constexpr OldSpace(BlockPool& pool) : pool_(pool) {}

  // The room that the objects take, with that which is lost at the end of each full chunk.
  Word bytes() const {
    return chunks.empty() ? 0 : (chunks.size() - 1) * kChunkSize + chunks.back().size;
  }

  // Appends an empty chunk. It ends the program if the system has no more memory.
  void add_chunk();
  // Frees a chunk that is no longer listed.
  void free_chunk(Region chunk) { pool_.give({chunk.begin, kChunkSize}); }

  // The part of each chunk that is in use, oldest first. Their addresses may be in any order.
  Buffer<Region> chunks;

 private:
  BlockPool& pool_;
};

}  // namespace simile::runtime
