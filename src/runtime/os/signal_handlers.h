// Reads and sets what a signal does.
#pragma once

#include <csignal>

namespace simile::runtime {

using SignalHandler = void (*)(int signal);  // It may also be SIG_DFL or SIG_IGN.

// The handler runs on the stack for signals, since nothing below the newest ML frame may be
// overwritten. Unless `flags` has SA_RESTART, it ends a system call that is blocked.
inline int set_signal_handler(int signal, SignalHandler handler, int flags = 0) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | flags;
  return sigaction(signal, &action, nullptr);
}

// Returns SIG_ERR on failure.
inline SignalHandler signal_handler(int signal) {
  struct sigaction action {};
  return sigaction(signal, nullptr, &action) == 0 ? action.sa_handler : SIG_ERR;
}

}  // namespace simile::runtime
