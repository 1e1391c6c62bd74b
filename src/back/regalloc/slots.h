// Lets spilled values share frame slots, by a linear scan over the stretches in which they are
// needed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "back/regalloc/allocation.h"

namespace simile::regalloc {

class Slots {
 public:
  void reset(std::uint32_t value_count) {
    stretches_.assign(value_count, {});
    spilled_.clear();
  }

  // The slot of `value` is in use at least from instruction `first` to `last`, inclusive.
  void occupy(VReg value, std::uint32_t first, std::uint32_t last) {
    Stretch& stretch = stretches_[value];
    if (stretch.first == UINT32_MAX) spilled_.push_back(value);
    stretch = {std::min(stretch.first, first), std::max(stretch.last, last)};
  }
  // Ends the stretch at `last`. The caller knows that no later instruction needs the slot.
  void release(VReg value, std::uint32_t last) { stretches_[value].last = last; }

  // If `value` has a slot, that is in use at least until `last`.
  void prolong(VReg value, std::uint32_t last) {
    stretches_[value].last = std::max(stretches_[value].last, last);
  }

  void assign(Allocation& allocation);

 private:
  struct Stretch {
    std::uint32_t first = UINT32_MAX;
    std::uint32_t last = 0;
  };

  Store<VReg, Stretch> stretches_;
  std::vector<VReg> spilled_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> taken_;  // A heap of (last, slot).
};

}  // namespace simile::regalloc
