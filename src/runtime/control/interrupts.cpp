#include "runtime/control/interrupts.h"

#include <atomic>

#include "runtime/control/recovery.h"
#include "runtime/control/signal_stress.h"
#include "runtime/debug/profiler.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {
namespace {

std::atomic<bool> requested;

}  // namespace

void request_interrupt() {
  requested = true;
  state().limit = nullptr;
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
  const bool interrupted = requested && requested.exchange(false);
  heap.restore_limit();
  keep_interrupt();
  return interrupted && admit_interrupt() ? heap.interrupt_handler : 0;
}

SIMILE_EXPORT void simile_set_interrupt_handler(Word closure) { heap.interrupt_handler = closure; }

}  // namespace simile::runtime
