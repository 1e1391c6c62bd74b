// No signal can end a worker's wait.
#include "runtime/os/wake_timer.h"

namespace simile::runtime {

void prepare_wake_timer() {}
void start_wake_timer() {}
void stop_wake_timer() {}

}  // namespace simile::runtime
