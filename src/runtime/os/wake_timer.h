// A signal's handler only notes the signal, for the program's next limit check. If the program
// starts to wait in a system call before that check, the signal has come too early to end the wait.
// This timer's signal ends it instead.
#pragma once

namespace simile::runtime {

// Call this before putting in a handler that starts the timer. If the system has no timer to spare,
// the other two do nothing.
void prepare_wake_timer();

// From now on, every system call that waits soon fails with EINTR. It is safe in a signal handler.
void start_wake_timer();
// It makes no system call unless the timer is running.
void stop_wake_timer();

}  // namespace simile::runtime
