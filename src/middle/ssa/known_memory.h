// The few mutable fields whose contents are known at a point, from a recent store or load.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "middle/ssa/ir.h"

namespace simile::ssa {

struct Location {
  Value object;
  Value index;  // kNone in a record.
  ClassId alias_class;
  std::uint32_t field;
  bool operator==(const Location&) const = default;
};

class KnownMemory {
 public:
  Value find(const Location& location) const {
    for (std::uint32_t i = 0; i < count_; ++i) {
      if (entries_[i].location == location) return entries_[i].value;
    }
    return kNone<Value>;
  }

  void remember(const Location& location, Value value) {
    if (count_ == entries_.size()) {
      std::shift_left(entries_.begin(), entries_.end(), 1);
      --count_;
    }
    entries_[count_++] = {location, value};
  }

  void overwrite(const Location& location, Value value) {
    keep_if([&](const Entry& entry) {
      return entry.location.alias_class != location.alias_class ||
             entry.location.field != location.field;
    });
    remember(location, value);
  }

  void intersect(const KnownMemory& other) {
    keep_if([&](const Entry& entry) { return other.find(entry.location) == entry.value; });
  }

  void clear() { count_ = 0; }

 private:
  struct Entry {
    Location location;
    Value value;
  };

  template <class Predicate>
  void keep_if(Predicate keep) {
    std::uint32_t kept = 0;
    for (std::uint32_t i = 0; i < count_; ++i) {
      if (keep(entries_[i])) entries_[kept++] = entries_[i];
    }
    count_ = kept;
  }

  std::array<Entry, 6> entries_;
  std::uint32_t count_ = 0;
};

}  // namespace simile::ssa
