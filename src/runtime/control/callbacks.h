// Calls from C into ML (abi/export.h). lib/internal/system/foreign.sml has the other half.
#pragma once

namespace simile::runtime {

// The C frames of all the calls that were under way have gone.
void forget_callbacks();

}  // namespace simile::runtime
