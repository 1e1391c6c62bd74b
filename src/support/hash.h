// Hashing, and the index that hash-consed stores share.
#pragma once

#include <cstdint>
#include <vector>

#include "support/store.h"

namespace simile {

constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32U);
}

template <class Range>
std::uint64_t hash_ids(std::uint64_t hash, const Range& ids) {
  for (const auto id : ids) hash = hash_combine(hash, static_cast<std::uint64_t>(id));
  return hash;
}

// Finds ids by the hash of what they name. It holds no keys, since the caller's store does.
template <class Id>
class HashIndex {
 public:
  // Returns the id with this hash for which `matches(id)` holds, or else adds the id that
  // `create()` returns.
  // `create` must not use this index.
  template <class Matches, class Create>
  Id intern(std::uint64_t full_hash, Matches matches, Create create) {
    if (2 * used_ >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(full_hash);
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].id != kNone<Id>; at = (at + 1) & mask) {
      if (slots_[at].hash == hash && matches(slots_[at].id)) return slots_[at].id;
    }
    ++used_;
    slots_[at] = {hash, create()};
    return slots_[at].id;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Id id = kNone<Id>;
  };

  void grow() {
    std::vector<Slot> larger(slots_.empty() ? 64 : 4 * slots_.size());
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : slots_) {
      if (slot.id == kNone<Id>) continue;
      std::size_t at = slot.hash & mask;
      while (larger[at].id != kNone<Id>) at = (at + 1) & mask;
      larger[at] = slot;
    }
    slots_ = std::move(larger);
  }

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace simile
