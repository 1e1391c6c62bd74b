// The backtraces of exceptions.
#pragma once

#include "abi/object.h"

namespace simile::runtime {

// Notes the calls that the newest exception has left, up to the frame whose return address belongs
// at `handlers`. Call it before the stack is replaced by one that starts there.
void settle_origin(const abi::Word* handlers);

}  // namespace simile::runtime
