// What the schedule and the specialiser need of the inliner.
#pragma once

#include <cstdint>

#include "middle/ssa/builder.h"

namespace simile::ssa {

class Workspace;

// In instructions. A function grows past this only by tiny callees.
inline constexpr std::uint32_t kMaxCaller = 3000;

// Ends `function`, whose body `code` is making, with an optimised copy of `source`.
void inline_into(Workspace& work, Builder& code, FunctionId function, FunctionId source,
                 Values arguments);

}  // namespace simile::ssa
