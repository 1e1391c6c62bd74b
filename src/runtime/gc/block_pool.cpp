#include "runtime/gc/block_pool.h"

#include <algorithm>
#include <utility>

namespace simile::runtime {
namespace {

// A small heap has small pages, since most of a huge one would be cleared and held for nothing.
constexpr Word kSmallPagedHeap = 4 * kMiB;
constexpr Word kMaxMappedAhead = 16 * kMiB;

// Arrays that began at the same offset in their pages would compete for the same sets of the cache,
// so a block at the start of a huge page is moved on by some cache lines that depend on the page.
constexpr Word kStaggers = 61;
constexpr Word kStaggerStep = 64;

Region fit_at_start(Region gap, Word size) {
  const Word stagger = gap.begin % kHugePage == 0 ? gap.begin / kHugePage % kStaggers : 0;
  const Region block{gap.begin + stagger * kStaggerStep, size};
  return block.end() <= gap.end() ? block : Region{};
}

Region fit_aligned_at_end(Region gap, Word size) {
  const Region pages = gap.aligned_part(kHugePage);
  return pages.size >= size ? pages.from(pages.size - size) : Region{};
}

}  // namespace

void poison(Region region) {
  constexpr Word kPoison = 0xDEAD'DEAD'DEAD'DEA0;  // Neither a header nor a readable address.
  std::fill_n(words_at(region.begin), region.size / sizeof(Word), kPoison);
}

std::optional<BlockPool::Block> BlockPool::take(Word size) {
  return find(size, kStaggers * kStaggerStep, fit_at_start);
}

std::optional<Region> BlockPool::take_huge_page() {
  const std::optional<Block> block = find(kHugePage, 0, fit_aligned_at_end);
  return block ? std::optional(block->region) : std::nullopt;
}

// The smallest gap that will do leaves the others for larger blocks.
std::optional<BlockPool::Block> BlockPool::find(Word size, Word slack, Fit fit) {
  Region* best = nullptr;
  for (Region& gap : gaps_) {
    if (fit(gap, size).size != 0 && (best == nullptr || gap.size < best->size)) best = &gap;
  }
  const bool is_fresh = best == nullptr;
  if (is_fresh && fit(fresh_, size).size == 0 && !grow(size + slack)) return std::nullopt;
  Region& gap = is_fresh ? fresh_ : *best;
  const Region part = fit(gap, size);
  cut(gap, part);
  return Block{part, is_fresh};
}

bool BlockPool::grow(Word size) {
  size = round_up(size, kHugePage);
  gaps_.push(std::exchange(fresh_, {}));
  // No gap fits the block, so as much is unmapped from the gaps as is about to be mapped.
  const Word target = left_of(mapped_, size);
  for (std::size_t i = 0; i < gaps_.size(); ++i) unmap(gaps_[i], left_of(mapped_, target));

  for (const Word ahead :
       {std::min(round_down(mapped_ / 4, kHugePage), kMaxMappedAhead), Word{0}}) {
    const std::optional<Region> mapping = reserve_addresses(size + ahead);
    if (!mapping) continue;
    if (!commit(*mapping)) {
      unreserve(*mapping);
      continue;
    }
    fresh_ = *mapping;
    mapped_ += fresh_.size;
    if (mapped_ > kSmallPagedHeap) prefer_huge_pages(fresh_);
    return true;
  }
  return false;
}

// Takes `part` out of `gap`. This may add a gap, which invalidates references to the others.
void BlockPool::cut(Region& gap, Region part) {
  const Region before = Region::between(gap.begin, part.begin);
  const Region after = Region::between(part.end(), gap.end());
  gap = before.size != 0 ? before : after;
  if (before.size != 0 && after.size != 0) gaps_.push(after);
}

void BlockPool::unmap(Region& gap, Word most) {
  const Word size = std::min(gap.aligned_part(kHugePage).size, most);
  if (size == 0) return;
  const Region part = fit_aligned_at_end(gap, size);
  unreserve(part);
  mapped_ -= size;
  cut(gap, part);
}

void BlockPool::join_gaps() {
  std::sort(gaps_.begin(), gaps_.end(), [](Region a, Region b) { return a.begin < b.begin; });
  std::size_t count = 0;
  for (const Region gap : gaps_) {
    if (gap.size == 0) continue;
    if (count != 0 && gaps_[count - 1].end() == gap.begin) {
      gaps_[count - 1].size += gap.size;
    } else {
      gaps_[count++] = gap;
    }
  }
  gaps_.resize(count);
}

void BlockPool::trim(Word whole, Word scraps) {
  if (whole == 0) gaps_.push(std::exchange(fresh_, {}));
  join_gaps();
  whole = round_up(whole, kHugePage);
  for (std::size_t i = 0; i < gaps_.size(); ++i) {
    const Word pages = gaps_[i].aligned_part(kHugePage).size;
    const Word kept = std::min(pages, whole);
    const Word scrap = gaps_[i].size - pages;
    whole -= kept;
    unmap(gaps_[i], pages - kept);
    if (scrap <= scraps) {
      scraps -= scrap;
    } else {
      release(gaps_[i]);
    }
  }
}

}  // namespace simile::runtime
