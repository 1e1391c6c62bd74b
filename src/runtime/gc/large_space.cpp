#include "runtime/gc/large_space.h"

#include <cstring>

namespace simile::runtime {

Word* LargeSpace::allocate(Word bytes, bool zeroed) {
  const auto block =
      pool_.take(kMostLeadingLines * kCacheLine + round_up(bytes - sizeof(Word), kCacheLine));
  if (!block) return nullptr;
  const Region region = block->region;
  if (!block->is_zero && zeroed) std::memset(words_at(region.begin), 0, region.size);
  object_in(region)[-1] = 0;
  blocks_.push(region);
  bytes_ += region.size;
  return object_in(region);
}

void LargeSpace::sweep(bool poisons) {
  std::size_t kept = 0;
  for (const Region block : blocks_) {
    Word* object = object_in(block);
    if (is_marked(object)) {
      object[-1] = 0;
      blocks_[kept++] = block;
      continue;
    }
    if (poisons) poison(block);
    pool_.give(block);
    bytes_ -= block.size;
  }
  blocks_.resize(kept);
}

}  // namespace simile::runtime
