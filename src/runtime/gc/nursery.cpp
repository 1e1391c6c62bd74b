#include "runtime/gc/nursery.h"

#include <new>

#include "runtime/gc/block_pool.h"
#include "runtime/gc/image.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {
namespace {

constexpr Word kStressRoom = 4 * kMiB;

}  // namespace

void Nursery::open(Word max_size, bool stress) {
  static_assert(sizeof(Mutator) <= kMiB);
  const Word room = round_up(stress ? kStressRoom : max_size, page_size()) + kOverrun;
  const std::optional<Region> reserved = reserve_addresses(kHugePage + room);
  if (!reserved) fail_for_lack_of_memory();
  reserved_ = *reserved;
  room_ = reserved_.from(reserved_.size - room);
  if (!commit({reserved_.begin, round_up(sizeof(Mutator), page_size())}) ||
      !commit({room_.begin, stress ? room : kOverrun})) {
    fail_for_lack_of_memory();
  }
  stress_ = stress;
  usable_ = 0;
  region_ = {room_.begin, 0};
  current_state = new (words_at(reserved_.begin)) Mutator;
  state().young_bytes = reserved_.size;
  state().allocation = words_at(region_.begin);
}

void Nursery::close() {
  mutator().~Mutator();
  unreserve(reserved_);
}

void Nursery::restart(Word size) {
  if (stress_) {
    // The nursery moves to fresh addresses, so a stale pointer goes on pointing at poison.
    poison(used());
    region_.begin = used().end() > room_.begin + kStressRoom ? room_.begin : used().end();
  } else {
    if (size > usable_) grow(size);
    region_.size = std::min(size, usable_);
  }
  state().allocation = words_at(region_.begin);
}

// It asks for huge pages only where the nursery covers the whole of one.
void Nursery::grow(Word size) {
  if (!commit({room_.begin, round_up(size, page_size()) + kOverrun})) return;
  const Region added = Region{room_.begin, size}.from(round_down(usable_, kHugePage));
  release(added.aligned_part(kHugePage));  // A small page would keep a huge one out.
  prefer_huge_pages(added);
  usable_ = size;
}

}  // namespace simile::runtime
