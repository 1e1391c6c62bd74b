// Questions about Core's patterns.
#pragma once

#include <vector>

#include "front/core/core.h"

namespace simile::mono {

std::vector<core::VarId> bound_by(const core::Program& core, core::PatId pat);
bool is_refutable(const core::Program& core, core::PatId pat);

}  // namespace simile::mono
