// A timer of the runtime's own. It uses a real-time signal, which leaves the usual ones to
// programs.
#pragma once

#include <csignal>
#include <cstdint>
#include <ctime>

namespace simile::runtime {

enum class TimerUse : std::uint8_t { Deadline, Profile, Wake };

class SignalTimer {
 public:
  using Handler = void (*)(int signal, siginfo_t* info, void* context);

  // The signal ends a system call that is blocked, unless the clock counts the processor's time.
  constexpr SignalTimer(TimerUse use, clockid_t clock, Handler handler)
      : use_(use), clock_(clock), handler_(handler) {}

  static int signal_for(TimerUse use) { return SIGRTMIN + 8 + static_cast<int>(use); }
  // Whether a timer has put in its handler for this signal.
  static bool is_using(int signal) { return sigismember(&used_signals, signal) == 1; }

  std::int64_t now() const;  // In nanoseconds.
  // It goes off when the clock reads `time`, and then after each `period` unless that is 0.
  void start(std::int64_t time, std::int64_t period);
  void stop() { start(0, 0); }

  // Makes the system's timer unless this process has it, as `start` does. A failure sets errno.
  bool make();
  // It goes off once, after `delay`, or never if that is 0. The timer must have been made. Unlike
  // `start`, this is safe in a signal handler.
  void set_delay(std::int64_t delay);

 private:
  static inline sigset_t used_signals{};

  TimerUse use_;
  clockid_t clock_;
  Handler handler_;
  timer_t timer_{};
  pid_t owner_ = 0;  // A child process has none of its parent's timers.
};

}  // namespace simile::runtime
