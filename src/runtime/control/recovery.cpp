#include "runtime/control/recovery.h"

#include <atomic>
#include <cfenv>
#include <csetjmp>
#include <csignal>
#include <utility>

#include "runtime/control/callbacks.h"
#include "runtime/control/interrupts.h"
#include "runtime/debug/backtrace.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"
#include "runtime/os/signal_handlers.h"
#include "runtime/os/signal_timer.h"
#include "runtime/os/wake_timer.h"

namespace simile::runtime {
namespace {

sigjmp_buf restart;
Mishap last_mishap{};
int rounding_mode = FE_TONEAREST;
bool is_recovering = false;  // A mishap during a recovery ends the program.
bool has_keyboard = false;
std::atomic<bool> allows_interrupts = true;
bool has_postponed_interrupt = false;
std::atomic<bool> has_keyboard_interrupt;

void on_keyboard_interrupt(int /*signal*/) {
  has_keyboard_interrupt = true;
  request_prompt_interrupt();
}

std::atomic<bool> is_past_deadline;
constinit SignalTimer deadline_timer(TimerUse::Deadline, CLOCK_MONOTONIC,
                                     [](int, siginfo_t*, void*) {
                                       is_past_deadline = true;
                                       request_prompt_interrupt();
                                     });

// A wait must go on undisturbed while nothing could come of ending it.
void forbid_interrupts() {
  allows_interrupts = false;
  stop_wake_timer();
}

Backtrace whereabouts;

// An overflow can stop the program anywhere. Its newest call is then the deepest return address
// from which the frames lead to the bottom of the stack.
void note_overflowing_calls() {
  for (const Word* at = ml_stack().deepest(); at < ml_stack().floor(); ++at) {
    FrameWalk walk(at);
    whereabouts.clear();
    whereabouts.add_rest(walk);
    if (walk.has_reached_bottom()) return;
  }
}

void note_whereabouts(Halted halted) {
  if (halted == Halted::Anywhere) return note_overflowing_calls();
  FrameWalk walk = FrameWalk::from_caller();
  whereabouts.clear();
  whereabouts.add_rest(walk);
}

char* take_whereabouts(const Backtrace::Wording& wording) {
  Text text;
  whereabouts.write(text, wording);
  whereabouts.clear();
  return text.copy();
}

constexpr Backtrace::Wording kWhereabouts{
    .first = "  at ", .caller = "  called from ", .gap = "  ...\n"};

}  // namespace

void run_main(const abi::ImageHeader& image) {
  if (sigsetjmp(restart, 0) == 0) return image.enter(image.main, 0, &state());
  std::fesetround(rounding_mode);  // The system resets it for the handler of a fault.
  forget_callbacks();
  if (has_keyboard) forbid_interrupts();
  ml_stack().clear();
  heap.recover();
  is_recovering = false;
  heap.apply(heap.recovery);
}

void try_to_recover(Mishap mishap, Halted halted) {
  note_whereabouts(halted);
  if (heap.recovery == 0 || std::exchange(is_recovering, true)) return;
  last_mishap = mishap;
  siglongjmp(restart, 1);
}

void write_whereabouts(Text& out) { whereabouts.write(out, kWhereabouts); }

bool admit_interrupt() {
  has_postponed_interrupt = !allows_interrupts;
  if (allows_interrupts && has_keyboard_interrupt.exchange(false))
    try_to_recover(Mishap::Interrupted);
  if (allows_interrupts && is_past_deadline.exchange(false)) try_to_recover(Mishap::TimedOut);
  return allows_interrupts;
}

bool are_interrupts_allowed() { return allows_interrupts; }

bool is_keyboard_reserved() { return has_keyboard; }

SIMILE_EXPORT void simile_set_rounding_mode(std::int32_t mode) {
  std::fesetround(rounding_mode = mode);
}

// The closure is of type unit -> unit, and must not raise.
SIMILE_EXPORT void simile_set_recovery(Word closure) { heap.recovery = closure; }

SIMILE_EXPORT void simile_clear_recovery() { heap.recovery = 0; }

SIMILE_EXPORT Mishap simile_last_mishap() { return last_mishap; }

// These two return lines that say where the last mishap was, which the caller must free.
SIMILE_EXPORT char* simile_mishap_backtrace() { return take_whereabouts(kWhereabouts); }
SIMILE_EXPORT char* simile_mishap_history() { return take_whereabouts({.gap = "...\n"}); }

SIMILE_EXPORT std::int64_t simile_deadline_after(std::int64_t nanoseconds) {
  return deadline_timer.now() + nanoseconds;
}

// Passing the deadline is a mishap at the next limit check. With 0, there is none.
SIMILE_EXPORT void simile_set_deadline(std::int64_t deadline) {
  prepare_wake_timer();
  deadline_timer.stop();
  is_past_deadline = false;
  deadline_timer.start(deadline, 0);
}

// From the first call on, SIGINT is a mishap at the next limit check, and ends a system call that
// is blocked. While interrupts are not allowed, it waits. So do the program's signal handlers and
// finalisers, since nothing could stop one that looped. Each recovery then forbids interrupts.
SIMILE_EXPORT void simile_allow_interrupt(std::int32_t is_allowed) {
  prepare_wake_timer();
  set_signal_handler(SIGINT, on_keyboard_interrupt);
  has_keyboard = true;
  if (is_allowed == 0) return forbid_interrupts();
  allows_interrupts = true;
  if (std::exchange(has_postponed_interrupt, false) || has_keyboard_interrupt ||
      is_interrupt_requested())
    request_prompt_interrupt();
}

}  // namespace simile::runtime
