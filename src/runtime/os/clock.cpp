#include "runtime/os/clock.h"

#include <sys/resource.h>

#include <algorithm>

#include "runtime/export.h"
#include "runtime/gc/heap.h"

namespace simile::runtime {
namespace {

std::int64_t nanoseconds(timeval time) {
  return time.tv_sec * kNanosecondsPerSecond + time.tv_usec * 1000;
}

CpuTime process_time(int whose = RUSAGE_SELF) {
  rusage usage{};
  getrusage(whose, &usage);
  return {nanoseconds(usage.ru_utime), nanoseconds(usage.ru_stime)};
}

const std::int64_t kProcessStart = read_clock(CLOCK_MONOTONIC);
bool collections_are_timed = false;
CpuTime collection_time;

}  // namespace

CollectionTimer::CollectionTimer() : start_(collections_are_timed ? process_time() : CpuTime{}) {}

CollectionTimer::~CollectionTimer() {
  if (!collections_are_timed) return;
  const CpuTime end = process_time();
  collection_time.user_nanoseconds += end.user_nanoseconds - start_.user_nanoseconds;
  collection_time.system_nanoseconds += end.system_nanoseconds - start_.system_nanoseconds;
}

SIMILE_EXPORT std::int64_t simile_time_now() { return read_clock(CLOCK_REALTIME); }

SIMILE_EXPORT std::int64_t simile_time_elapsed() {
  return read_clock(CLOCK_MONOTONIC) - kProcessStart;
}

// Timing costs two system calls a collection, so it starts when the program first shows an
// interest. The elapsed time of earlier collections stands in for their processor time.
SIMILE_EXPORT void simile_time_collections() {
  if (collections_are_timed) return;
  collections_are_timed = true;
  const Statistics& earlier = heap.statistics();
  const auto elapsed =
      static_cast<std::int64_t>(earlier.minor_nanoseconds + earlier.major_nanoseconds);
  collection_time.user_nanoseconds = std::min(elapsed, process_time().user_nanoseconds);
}

// The whole process's times, then the part of them spent collecting.
SIMILE_EXPORT void simile_time_cpu(CpuTime* times) {
  simile_time_collections();
  times[0] = process_time();
  times[1] = collection_time;
}

SIMILE_EXPORT void simile_time_children(CpuTime* time) { *time = process_time(RUSAGE_CHILDREN); }

}  // namespace simile::runtime
