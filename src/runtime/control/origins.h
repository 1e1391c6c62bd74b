// Where exceptions were raised.
#pragma once

#include "abi/object.h"

namespace simile::runtime {

// Walks the stack from this return address, whose frame has these slots. Returns the address of the
// abi::Place of the first call that has one, or 0.
abi::Word place_of_call(abi::Word return_address, const abi::Word* slots);

}  // namespace simile::runtime
