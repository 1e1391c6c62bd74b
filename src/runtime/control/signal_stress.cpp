#include "runtime/control/signal_stress.h"

#include <csignal>

#include "runtime/control/interrupts.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {

void SignalStress::turn(bool on) {
  is_on_ = on;
  keep_interrupt();
}

void SignalStress::at_limit_check() {
  if (checks_to_spare_ == 0) {
    spare_handler();
    interrupted_at_ = state().ml_stack;
    std::raise(SIGALRM);
  } else if (state().ml_stack == interrupted_at_) {
    // The handler has returned, and the check that it interrupted is being repeated.
    interrupted_at_ = nullptr;
    checks_to_spare_ = 0;
  } else {
    --checks_to_spare_;
  }
}

// The end of a handler cannot be seen if it switches threads, or runs after an atomic section. The
// pause then runs its full length, which varies so that it does not keep step with a loop.
void SignalStress::spare_handler() {
  constexpr abi::Word kShortestPause = 64;
  constexpr abi::Word kPauseLengths = 1021;
  checks_to_spare_ = kShortestPause + pauses_++ % kPauseLengths;
}

}  // namespace simile::runtime
