// How large the nursery should be. A larger one gives objects longer to die; a smaller one stays in
// the cache and costs fewer page faults.
#pragma once

#include <algorithm>

#include "runtime/os/memory.h"

namespace simile::runtime {

class NurseryPolicy {
 public:
  static constexpr Word kMinSize = 256 * kKiB;
  static constexpr Word kMaxSize = 64 * kMiB;

  Word size() const { return size_; }

  // A major collection found that `died` of the bytes `promoted` since the previous one were dead.
  void note_deaths(Word promoted, Word died) {
    if (promoted < size_ / 8) return;
    mortality_ = std::clamp<Word>(kCertain * died / promoted, 1, kCertain);
  }

  // The size does not grow past `cap`, and falls if it is more than twice that.
  void note_collection(Word allocated, Word survived, Word cap) {
    allocated_ += allocated;
    // Only survivors that die soon after count: a nursery of any size must copy the others.
    survived_ += survived * mortality_ / kCertain;
    if (size_ > 2 * cap || allocated_ >= kQuietRatio * size_) {
      restart(std::max(size_ / 2, kMinSize));
    } else if (survived_ >= size_) {
      // It grows only once copying has cost as much as touching the new memory will.
      const bool grows = survived_ * tolerated_ratio() > allocated_ && 2 * size_ <= cap;
      restart(grows ? 2 * size_ : size_);
    }
  }

 private:
  // The nursery shrinks if it fills this many times before a nursery's worth has survived.
  static constexpr Word kQuietRatio = 256;
  static constexpr Word kCertain = 16;  // The value of `mortality_` when every survivor dies soon.

  // The nursery grows if more than one byte in this many survives. More must survive before it
  // outgrows the processor's last cache.
  Word tolerated_ratio() const { return size_ < 512 * kKiB ? 96 : size_ < 4 * kMiB ? 48 : 14; }

  void restart(Word size) {
    size_ = size;
    allocated_ = survived_ = 0;
  }

  Word size_ = kMinSize;
  Word mortality_ = kCertain;
  Word allocated_ = 0;  // Since the last decision.
  Word survived_ = 0;
};

}  // namespace simile::runtime
