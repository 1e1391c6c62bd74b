// Writes a function that is a loop of vector instructions.
#pragma once

#include "back/emit/listing.h"
#include "middle/ssa/kernel.h"

namespace simile::emit {

void write_kernel(Listing& out, const ssa::Kernel& kernel);

}  // namespace simile::emit
