// Emscripten's `poll` never waits. Only standard input can become ready, so this waits for that.
#include <emscripten.h>
#include <poll.h>

#include <cmath>

// clang-format off
EM_JS(void, wait_for_input, (double milliseconds), { Module["waitForInput"](milliseconds); });
// clang-format on

extern "C" {

int __real_poll(pollfd* requests, nfds_t count, int milliseconds);

int __wrap_poll(pollfd* requests, nfds_t count, int milliseconds) {
  const int ready = __real_poll(requests, count, 0);
  if (ready != 0 || milliseconds == 0) return ready;
  const double wanted = milliseconds < 0 ? INFINITY : milliseconds;
  const double end = emscripten_get_now() + wanted;
  for (double left = wanted; left > 0; left = end - emscripten_get_now()) {
    wait_for_input(left);
    if (const int now_ready = __real_poll(requests, count, 0)) return now_ready;
  }
  return 0;
}

int ppoll(pollfd* requests, nfds_t count, const timespec* limit, const sigset_t* /*mask*/) {
  const double milliseconds = std::ceil(limit->tv_sec * 1e3 + limit->tv_nsec / 1e6);
  return __wrap_poll(requests, count, static_cast<int>(std::fmin(milliseconds, 2e9)));
}
}
