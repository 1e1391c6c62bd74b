#include "runtime/os/signal_timer.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "runtime/control/failure.h"
#include "runtime/os/clock.h"

namespace simile::runtime {

std::int64_t SignalTimer::now() const { return read_clock(clock_); }

void SignalTimer::start(std::int64_t time, std::int64_t period) {
  if (!make()) fail("cannot make a timer: %s", std::strerror(errno));
  const itimerspec setting{.it_interval = to_timespec(period), .it_value = to_timespec(time)};
  timer_settime(timer_, TIMER_ABSTIME, &setting, nullptr);
}

bool SignalTimer::make() {
  if (owner_ == getpid()) return true;
  struct sigaction action {};
  action.sa_sigaction = handler_;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | (clock_ == CLOCK_MONOTONIC ? 0 : SA_RESTART);
  sigaction(signal_for(use_), &action, nullptr);
  sigaddset(&used_signals, signal_for(use_));
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = signal_for(use_);
  if (timer_create(clock_, &event, &timer_) != 0) return false;
  owner_ = getpid();
  return true;
}

void SignalTimer::set_delay(std::int64_t delay) {
  const itimerspec setting{.it_interval = {}, .it_value = to_timespec(delay)};
  const int interrupted_error = errno;
  timer_settime(timer_, 0, &setting, nullptr);
  errno = interrupted_error;
}

}  // namespace simile::runtime
