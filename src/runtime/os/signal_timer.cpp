#include "runtime/os/signal_timer.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "runtime/control/failure.h"

namespace simile::runtime {
namespace {

constexpr std::int64_t kTimerSecond = 1'000'000'000;

timespec to_timespec(std::int64_t nanoseconds) {
  return {nanoseconds / kTimerSecond, nanoseconds % kTimerSecond};
}

}  // namespace

std::int64_t SignalTimer::now() const {
  timespec time{};
  clock_gettime(clock_, &time);
  return time.tv_sec * kTimerSecond + time.tv_nsec;
}

void SignalTimer::start(std::int64_t time, std::int64_t period) {
  if (std::exchange(owner_, getpid()) != getpid()) {
    struct sigaction action {};
    action.sa_sigaction = handler_;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | (clock_ == CLOCK_MONOTONIC ? 0 : SA_RESTART);
    sigaction(signal_for(use_), &action, nullptr);
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = signal_for(use_);
    if (timer_create(clock_, &event, &timer_) != 0)
      fail("cannot make a timer: %s", std::strerror(errno));
  }
  const itimerspec setting{.it_interval = to_timespec(period), .it_value = to_timespec(time)};
  timer_settime(timer_, TIMER_ABSTIME, &setting, nullptr);
}

}  // namespace simile::runtime
