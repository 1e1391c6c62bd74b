// Checks the invariants of Core, its types among them.
#pragma once

#include "front/core/core.h"

namespace simile::core {

// Calls internal_error() at the first fault.
void verify(const Program& program, const Unit& unit, const Symbols& symbols);

}  // namespace simile::core
