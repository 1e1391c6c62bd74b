#include "runtime/control/interrupts.h"

#include <atomic>

#include "runtime/control/recovery.h"
#include "runtime/control/signal_stress.h"
#include "runtime/debug/profiler.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/os/wake_timer.h"

namespace simile::runtime {
namespace {

std::atomic<bool> requested;

bool take_interrupt_request() {
  if (!requested || !requested.exchange(false)) return false;
  stop_wake_timer();
  if (requested) request_prompt_interrupt();  // Another signal came as the timer was being stopped.
  return true;
}

}  // namespace

void request_interrupt() {
  requested = true;
  state().limit = nullptr;
}

void request_prompt_interrupt() {
  request_interrupt();
  if (are_interrupts_allowed()) start_wake_timer();
}

bool is_interrupt_requested() { return requested; }

void keep_interrupt() {
  if (is_profiling) lower_limit_for_profile();
  std::atomic_signal_fence(std::memory_order_seq_cst);
  if (requested || signal_stress.is_on()) state().limit = nullptr;
}

Word simile_collect() {
  if (is_profiling) profile_allocation(0);
  if (heap.is_nursery_full()) heap.collect();
  if (signal_stress.is_on()) signal_stress.at_limit_check();
  const bool interrupted = take_interrupt_request();
  heap.restore_limit();
  keep_interrupt();
  return interrupted && admit_interrupt() ? heap.interrupt_handler : 0;
}

SIMILE_EXPORT void simile_set_interrupt_handler(Word closure) { heap.interrupt_handler = closure; }

}  // namespace simile::runtime
