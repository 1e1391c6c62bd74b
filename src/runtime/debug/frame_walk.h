// Walks the program's calls from the newest to the oldest, through watermarks and segments.
#pragma once

#include "abi/machine.h"

namespace simile::runtime {

// Nothing may be allocated in the ML heap while one is in use.
class FrameWalk {
 public:
  // Starts at a return address on the ML stack.
  explicit FrameWalk(const abi::Word* newest);
  // Starts at a frame that an exception may have left, and something may since have overwritten.
  explicit FrameWalk(abi::Activation newest);
  // Starts at the ML code that has called C.
  static FrameWalk from_caller();

  // Returns null after the oldest call, or on meeting something that is no return address.
  const abi::CallSite* next();
  bool has_reached_bottom() const { return has_reached_bottom_; }
  // Where the next call's return address is, or would be if its frame were in place.
  const abi::Word* position() const { return slots_ - 1 + displacement_; }

 private:
  void move_to(const abi::Word* at);

  abi::Word return_address_;
  const abi::Word* slots_;
  const abi::Word* end_;  // Of the frames in place, or of those of the current segment.
  abi::Word older_;
  std::ptrdiff_t displacement_ = 0;  // From the current segment's frames to their place.
  bool has_reached_bottom_ = false;
};

}  // namespace simile::runtime
