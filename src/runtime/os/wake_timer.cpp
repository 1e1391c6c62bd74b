#include "runtime/os/wake_timer.h"

#include <pthread.h>

#include <atomic>
#include <cstdint>
#include <utility>

#include "runtime/os/signal_timer.h"

namespace simile::runtime {
namespace {

constexpr std::int64_t kFirstWakeDelay = 1'000'000;

bool wants_wake_timer = false;
std::atomic<bool> has_wake_timer;
std::atomic<std::int64_t> wake_delay;  // In nanoseconds. It is 0 while the timer is stopped.

void on_wake(int signal, siginfo_t* info, void* context);
constinit SignalTimer wake_timer(TimerUse::Wake, CLOCK_MONOTONIC, on_wake);

void wake_after(std::int64_t delay) {
  wake_delay = delay;
  if (has_wake_timer) wake_timer.set_delay(delay);
}

// The delay doubles, so that C code which starts its wait afresh after EINTR does finish.
void on_wake(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
  if (wake_delay != 0) wake_after(2 * wake_delay);
}

void make_wake_timer() {
  has_wake_timer = false;
  has_wake_timer = wake_timer.make();
  if (wake_delay != 0) start_wake_timer();
}

}  // namespace

void prepare_wake_timer() {
  if (std::exchange(wants_wake_timer, true)) return;
  make_wake_timer();
  pthread_atfork(nullptr, nullptr, make_wake_timer);  // A child inherits handlers, but no timers.
}

void start_wake_timer() { wake_after(kFirstWakeDelay); }

void stop_wake_timer() {
  if (wake_delay != 0) wake_after(0);
}

}  // namespace simile::runtime
