// Where exceptions were raised.
#pragma once

#include "abi/object.h"
#include "runtime/control/frame_walk.h"

namespace simile::runtime {

// Returns the address of the abi::Place of the first call that has one, or 0.
abi::Word place_of_call(FrameWalk walk);

// Makes State::origin independent of the frames that the exception has left, and returns it.
abi::Word settle_origin();

}  // namespace simile::runtime
