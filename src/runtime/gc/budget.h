// How far the old generation may grow between major collections, and when the heap is full.
#pragma once

#include "runtime/gc/nursery_policy.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

class Budget {
 public:
  // What a major collection has left, in bytes.
  struct Outcome {
    Word held = 0;    // By the old generation.
    Word cost = 0;    // Of what the next one will have to scan, if nothing changes.
    Word wanted = 0;  // By a large object that is about to be made.
    bool is_recovering = false;
  };

  constexpr Budget() = default;
  // `limit` covers the nursery, the old generation and the collector's tables.
  explicit Budget(Word limit);

  // Returns false if the heap is full.
  bool plan(const Outcome& outcome);

  // The old generation's size at which a major collection is due.
  Word target() const { return target_; }
  // The most that the target can be, but for an overdraft.
  Word capacity() const;
  // The size that the nursery may have now, and ever.
  Word nursery_cap() const;
  Word max_nursery() const;
  // How many dead bytes compaction may leave in place, if this many are live.
  Word tolerated_holes(Word live) const;

 private:
  Word most_held() const;

  Word limit_ = 0;
  Word target_ = 0;
  Word spent_ = 0;        // The costs of all major collections.
  Word recent_peak_ = 0;  // Of what major collections have left, and the stack. It decays.
  // If not 0, the heap has been full, and may hold this in place of most_held().
  Word overdraft_ = 0;
};

}  // namespace simile::runtime
