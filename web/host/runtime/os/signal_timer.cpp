// Nothing can interrupt a worker that is computing.
#include "runtime/os/signal_timer.h"

#include "runtime/control/failure.h"

namespace simile::runtime {

std::int64_t SignalTimer::now() const { return 0; }

void SignalTimer::start(std::int64_t time, std::int64_t /*period*/) {
  if (time != 0) fail("time limits and profiles need signals, which a web page does not have");
}

}  // namespace simile::runtime
