// Walks the program's calls from the newest to the oldest, through watermarks and segments.
#pragma once

#include "abi/machine.h"

namespace simile::runtime {

// Nothing may be allocated in the ML heap while one is in use.
class FrameWalk {
 public:
  // Starts at a return address on the ML stack, such as that at State::ml_stack.
  explicit FrameWalk(const abi::Word* newest);
  // Starts at a frame that an exception has left, which something may since have overwritten.
  FrameWalk(abi::Word return_address, const abi::Word* slots);

  // Returns null after the oldest call, or on meeting something that is no return address.
  const abi::CallSite* next();

 private:
  void move_to(const abi::Word* at);

  abi::Word return_address_;  // It is 0 at the end.
  const abi::Word* slots_;
  const abi::Word* end_;  // Of the frames in place, or of those of the current segment.
  abi::Word older_;
};

}  // namespace simile::runtime
