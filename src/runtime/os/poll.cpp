// Waiting for descriptors.
#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <span>

#include "runtime/export.h"
#include "runtime/os/clock.h"

namespace simile::runtime {
namespace {

// ML sees a request as two int32s, a descriptor and its events. It is turned into a pollfd in
// place.
union Request {
  struct {
    int fd;
    int events;
  } ml;
  pollfd system;
};
static_assert(sizeof(Request) == sizeof(pollfd));

int poll_and_count_down(std::span<Request> requests, std::int64_t& timeout) {
  auto* descriptors = reinterpret_cast<pollfd*>(requests.data());
  if (timeout < 0) return poll(descriptors, requests.size(), -1);
  const timespec limit = to_timespec(timeout);
  const std::int64_t deadline = read_clock(CLOCK_MONOTONIC) + timeout;
  const int ready = ppoll(descriptors, requests.size(), &limit, nullptr);
  timeout = std::max<std::int64_t>(deadline - read_clock(CLOCK_MONOTONIC), 0);
  return ready;
}

// After an error or a hang-up, neither reading nor writing would block.
int ready_events(const pollfd& result) {
  const bool is_broken = (result.revents & (POLLERR | POLLHUP)) != 0;
  return result.events & (result.revents | (is_broken ? POLLIN | POLLOUT : 0));
}

int fail_on_closed_descriptor() {
  errno = EBADF;
  return -1;
}

}  // namespace

// Replaces the events of each request by those that are ready. A negative timeout never ends.
SIMILE_EXPORT int simile_poll(Request* array, std::int64_t count, std::int64_t* timeout) {
  const std::span requests(array, count);
  for (Request& request : requests) {
    if (request.ml.fd < 0) return fail_on_closed_descriptor();
    request.system = {.fd = request.ml.fd, .events = static_cast<short>(request.ml.events)};
  }
  const int ready = poll_and_count_down(requests, *timeout);
  for (Request& request : requests) {
    const pollfd result = request.system;
    if ((result.revents & POLLNVAL) != 0) return fail_on_closed_descriptor();
    request.ml = {result.fd, ready < 0 ? result.events : ready_events(result)};
  }
  return ready;
}

SIMILE_EXPORT int simile_poll_one(int fd, int for_output, int may_block) {
  pollfd request{.fd = fd, .events = static_cast<short>(for_output != 0 ? POLLOUT : POLLIN)};
  const int ready = poll(&request, 1, may_block != 0 ? -1 : 0);
  return (request.revents & POLLNVAL) != 0 ? fail_on_closed_descriptor() : ready;
}

}  // namespace simile::runtime
