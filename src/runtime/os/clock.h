// The system's clocks, in nanoseconds, and the processor time that collections take.
#pragma once

#include <cstdint>
#include <ctime>

namespace simile::runtime {

inline constexpr std::int64_t kNanosecondsPerSecond = 1'000'000'000;

inline std::int64_t read_clock(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * kNanosecondsPerSecond + now.tv_nsec;
}

inline timespec to_timespec(std::int64_t nanoseconds) {
  return {nanoseconds / kNanosecondsPerSecond, nanoseconds % kNanosecondsPerSecond};
}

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
