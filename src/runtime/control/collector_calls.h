// What a program may ask of the collector: MLton.size and MLton.GC.
#pragma once

#include <cstdint>

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

// The bytes in the objects that the fields of `box` reach.
SIMILE_EXPORT std::int64_t simile_reachable_bytes(abi::Word box);

}  // namespace simile::runtime
