// A stack whose overflow is reported. Where the system charges for writable pages that are never
// touched, it commits them only as the stack reaches them.
#pragma once

#include <atomic>
#include <csignal>

#include "runtime/os/memory.h"
#include "runtime/os/signal_handlers.h"

namespace simile::runtime {

// A thread closes its stacks in the opposite order to that in which it opened them.
class GuardedStack {
 public:
  // It is called in a signal's handler with the size that the stack has reached, and must not
  // return.
  using OnOverflow = void (*)(Word size);

  // No frame may be larger than `guard_size`, a multiple of kHugePage. Returns false if the system
  // has too few addresses left.
  bool open(Word size, Word guard_size, OnOverflow on_overflow);
  void close();
  // Gives the memory of an empty stack back to the system.
  void shrink();

  // The stack grows down from the end of this.
  Region frames() const { return frames_; }
  Word committed_from() const { return committed_from_; }

  // The stacks need SIGSEGV for themselves, so this says what one does if a process has sent it.
  static inline std::atomic<SignalHandler> on_sent_signal = SIG_DFL;

 private:
  static void on_fault(int signal, siginfo_t* info, void* context);
  bool grow_past(Word address);

  Region reserved_;  // The guard, the frames, and a stack for the handlers of signals.
  Region frames_;
  Word committed_from_ = 0;
  Word always_committed_from_ = 0;
  OnOverflow on_overflow_ = nullptr;

  // What opening this one replaced.
  GuardedStack* outer_ = nullptr;
  stack_t outer_signal_stack_{};
  struct sigaction outer_action_ {};
};

}  // namespace simile::runtime
