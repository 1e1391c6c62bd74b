#include "back/regalloc/slots.h"

#include <functional>

namespace simile::regalloc {

void Slots::assign(Allocation& allocation) {
  std::ranges::sort(spilled_, {}, [&](VReg v) { return std::pair(stretches_[v].first, v); });
  allocation.slots.resize(stretches_.size());
  taken_.clear();
  for (const VReg value : spilled_) {
    const Stretch stretch = stretches_[value];
    if (!taken_.empty() && taken_.front().first < stretch.first) {
      std::ranges::pop_heap(taken_, std::greater());
      taken_.back().first = stretch.last;
    } else {
      taken_.emplace_back(stretch.last, taken_.size());
    }
    allocation.slots[value] = taken_.back().second;
    std::ranges::push_heap(taken_, std::greater());
  }
  allocation.slot_count = static_cast<std::uint32_t>(taken_.size());
}

}  // namespace simile::regalloc
