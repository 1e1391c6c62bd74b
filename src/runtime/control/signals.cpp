// Signals for MLton.Signal. In a mask, bit n - 1 stands for signal n. Functions that can fail
// return -1 and set errno.
#include <atomic>
#include <csignal>
#include <cstdint>
#include <initializer_list>

#include "runtime/control/interrupts.h"
#include "runtime/control/recovery.h"
#include "runtime/control/signal_stress.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"
#include "runtime/os/guarded_stack.h"
#include "runtime/os/signal_handlers.h"
#include "runtime/os/signal_timer.h"
#include "runtime/os/wake_timer.h"

namespace simile::runtime {
namespace {

using Mask = std::uint64_t;
constexpr int kLastSignal = 64;

enum class Disposition : std::int32_t { Default, Ignore, Handle };

std::atomic<Mask> pending;

constexpr Mask bit(int signal) { return Mask{1} << static_cast<unsigned>(signal - 1); }

void on_signal(int signal) {
  pending |= bit(signal);
  request_prompt_interrupt();
}

SignalHandler handler_for(Disposition disposition) {
  if (disposition == Disposition::Handle) return on_signal;
  return disposition == Disposition::Ignore ? SIG_IGN : SIG_DFL;
}

// The signals of `mask` that a program may block. SIGSEGV reports a stack overflow.
sigset_t to_blocked_set(Mask mask) {
  mask &= ~bit(SIGSEGV);
  for (const TimerUse use : {TimerUse::Deadline, TimerUse::Profile, TimerUse::Wake})
    mask &= ~bit(SignalTimer::signal_for(use));
  if (is_keyboard_reserved()) mask &= ~bit(SIGINT);
  sigset_t set;
  sigemptyset(&set);
  for (int signal = 1; signal <= kLastSignal; ++signal) {
    if ((mask & bit(signal)) != 0) sigaddset(&set, signal);
  }
  return set;
}

Mask to_mask(const sigset_t& set) {
  Mask mask = 0;
  for (int signal = 1; signal <= kLastSignal; ++signal) {
    if (sigismember(&set, signal) == 1) mask |= bit(signal);
  }
  return mask;
}

}  // namespace

// A handled signal ends a system call that is blocked, so that ML code can run the handler. The
// runtime's own handlers stay in place, or stack overflows and deadlines would go unnoticed.
SIMILE_EXPORT std::int32_t simile_signal_set(std::int32_t signal, Disposition disposition) {
  if (disposition == Disposition::Handle) prepare_wake_timer();
  if ((signal == SIGINT && is_keyboard_reserved()) || SignalTimer::is_using(signal)) return 0;
  if (signal == SIGSEGV) {
    GuardedStack::on_sent_signal = handler_for(disposition);
    return 0;
  }
  if (signal == SIGALRM && heap.settings().signal_stress) {
    signal_stress.turn(disposition == Disposition::Handle);
  }
  return set_signal_handler(signal, handler_for(disposition));
}

SIMILE_EXPORT std::int32_t simile_signal_is_ignored(std::int32_t signal) {
  const SignalHandler handler =
      signal == SIGSEGV ? GuardedStack::on_sent_signal.load() : signal_handler(signal);
  if (handler == SIG_ERR) return -1;
  return handler == SIG_IGN ? 1 : 0;
}

// The signals that have arrived since the last call.
SIMILE_EXPORT Mask simile_signal_take() {
  signal_stress.spare_handler();
  return pending.exchange(0);
}

// Calls sigprocmask, and returns the old mask.
SIMILE_EXPORT Mask simile_signal_mask(std::int32_t how, Mask mask) {
  const sigset_t set = to_blocked_set(mask);
  sigset_t old;
  sigprocmask(how, &set, &old);
  return to_mask(old);
}

SIMILE_EXPORT void simile_signal_suspend(Mask mask) {
  const sigset_t set = to_blocked_set(mask);
  sigsuspend(&set);
}

}  // namespace simile::runtime
