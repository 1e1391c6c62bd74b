#include "runtime/control/recovery.h"

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <utility>

#include "runtime/control/interrupts.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {
namespace {

sigjmp_buf restart;
Mishap last_mishap{};
bool is_recovering = false;  // A mishap during a recovery ends the program.
bool has_keyboard = false;
bool allows_interrupts = true;
bool has_postponed_interrupt = false;
std::atomic<bool> has_keyboard_interrupt;

void on_keyboard_interrupt(int /*signal*/) {
  has_keyboard_interrupt = true;
  request_interrupt();
}

}  // namespace

void run_main(const abi::ImageHeader& image) {
  if (sigsetjmp(restart, 1) == 0) return image.enter(image.main, 0, &state());
  allows_interrupts = false;
  ml_stack().clear();
  heap.recover();
  is_recovering = false;
  heap.apply(heap.recovery);
}

void try_to_recover(Mishap mishap) {
  if (heap.recovery == 0 || std::exchange(is_recovering, true)) return;
  last_mishap = mishap;
  siglongjmp(restart, 1);
}

bool admit_interrupt() {
  has_postponed_interrupt = !allows_interrupts;
  if (allows_interrupts && has_keyboard_interrupt.exchange(false))
    try_to_recover(Mishap::Interrupted);
  return allows_interrupts;
}

bool is_keyboard_reserved() { return has_keyboard; }

// The closure is of type unit -> unit, and must not raise.
SIMILE_EXPORT void simile_set_recovery(Word closure) { heap.recovery = closure; }

SIMILE_EXPORT Mishap simile_last_mishap() { return last_mishap; }

// From the first call on, SIGINT is a mishap at the next limit check, and ends a system call that
// is blocked. While interrupts are not allowed, it waits. So do the program's signal handlers and
// finalisers, since nothing could stop one that looped. Each recovery forbids interrupts.
SIMILE_EXPORT void simile_allow_interrupt(std::int32_t is_allowed) {
  struct sigaction action {};
  action.sa_handler = on_keyboard_interrupt;
  action.sa_flags = SA_ONSTACK;
  sigaction(SIGINT, &action, nullptr);
  has_keyboard = true;
  allows_interrupts = is_allowed != 0;
  if (allows_interrupts &&
      (std::exchange(has_postponed_interrupt, false) || has_keyboard_interrupt))
    request_interrupt();
}

}  // namespace simile::runtime
