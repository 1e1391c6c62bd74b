#include "runtime/gc/large_space.h"

#include <algorithm>
#include <cstring>

namespace simile::runtime {

void LargeSpace::open(Region region) {
  region_ = region;
  untouched_ = region.begin;
  bytes_ = 0;
  blocks_.clear();
  gaps_.clear();
  gaps_.push(region);
}

Word* LargeSpace::allocate(Word bytes, bool zeroed) {
  const Word size = kLineSize + round_up(bytes - sizeof(Word), kLineSize);
  Region* gap = std::find_if(gaps_.begin(), gaps_.end(), [=](Region r) { return r.size >= size; });
  if (gap == gaps_.end()) return nullptr;
  const Region block{gap->begin, size};
  *gap = gap->from(size);
  blocks_.push(block);
  bytes_ += size;
  if (block.begin < untouched_) {
    const Word dirty = std::min(size, untouched_ - block.begin);
    std::memset(words_at(block.begin), 0, zeroed ? dirty : kLineSize);
  }
  untouched_ = std::max(untouched_, block.end());
  return object_in(block);
}

void LargeSpace::sweep(void (*on_free)(Region block)) {
  std::sort(blocks_.begin(), blocks_.end(), [](Region a, Region b) { return a.begin < b.begin; });
  gaps_.clear();
  Word free_from = region_.begin;
  std::size_t kept = 0;
  for (const Region block : blocks_) {
    Word* object = object_in(block);
    if (!is_marked(object)) {
      on_free(block);
      bytes_ -= block.size;
      continue;
    }
    object[-1] = 0;
    if (free_from != block.begin) gaps_.push({free_from, block.begin - free_from});
    free_from = block.end();
    blocks_[kept++] = block;
  }
  blocks_.resize(kept);
  gaps_.push({free_from, region_.end() - free_from});
}

void LargeSpace::trim(Word bytes) {
  const Word touched_end = round_up(untouched_, kHugePage);
  for (const Region gap : gaps_) {
    const Word kept = std::min(bytes, gap.size);
    bytes -= kept;
    const Word begin = round_up(gap.begin + kept, kHugePage);
    const Word end = std::min(gap.end(), touched_end);
    if (begin >= end) continue;
    release({begin, end - begin});
    if (end == touched_end) untouched_ = begin;
  }
}

}  // namespace simile::runtime
