#pragma once

#include <cstdint>

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

// The lexicographic order (-1, 0 or 1) of two sequences of unsigned 1-, 2- or 4-byte elements.
SIMILE_EXPORT std::int64_t simile_compare_text(abi::Word a, abi::Word b);

}  // namespace simile::runtime
