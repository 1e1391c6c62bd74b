// The clocks behind Time and Timer.
#pragma once

#include <cstdint>

namespace simile::runtime {

struct CpuTime {
  std::int64_t user_nanoseconds = 0;
  std::int64_t system_nanoseconds = 0;
};

// Counts its lifetime as time spent collecting garbage, once the program has read a CPU clock.
class CollectionTimer {
 public:
  CollectionTimer();
  ~CollectionTimer();
  CollectionTimer(const CollectionTimer&) = delete;
  CollectionTimer& operator=(const CollectionTimer&) = delete;

 private:
  CpuTime start_;
};

}  // namespace simile::runtime
