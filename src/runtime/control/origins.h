// Where exceptions were raised.
#pragma once

#include "abi/object.h"

namespace simile::runtime {

// Returns the address of the abi::Place that a value of State::origin stands for, or 0 if unknown.
abi::Word place_of_origin(abi::Word origin);

}  // namespace simile::runtime
