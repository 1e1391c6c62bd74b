// SIMILE_SIGNAL_STRESS: while a program handles SIGALRM, that signal arrives at every limit check
// outside the handler. So a test meets each place where it can be interrupted, the same on every
// run.
#pragma once

#include "abi/object.h"

namespace simile::runtime {

class SignalStress {
 public:
  bool is_on() const { return is_on_; }
  void turn(bool on);

  // Called at each limit check while it is on.
  void at_limit_check();
  // Lets the program's handler run undisturbed, since it would otherwise be owed another run each
  // time, and never end.
  void spare_handler();
  // Another thread may reach the same depth, which must not pass for the end of the handler.
  void note_switch() { interrupted_at_ = nullptr; }

 private:
  bool is_on_ = false;
  const abi::Word* interrupted_at_ = nullptr;  // The ML stack when the last signal was sent.
  abi::Word checks_to_spare_ = 0;
  abi::Word pauses_ = 0;
};

inline constinit SignalStress signal_stress;

}  // namespace simile::runtime
