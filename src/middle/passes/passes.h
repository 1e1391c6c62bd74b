// The passes that look at one function. Each gives its new body, or nothing if it has no work.
#pragma once

#include <optional>

#include "middle/ssa/program.h"

namespace simile::ssa {

using Rewritten = std::optional<Body>;

Rewritten tidy(Program& program, const Function& function);
Rewritten promote_refs(Program& program, const Function& function);
Rewritten thread_jumps(Program& program, const Function& function);
Rewritten unbox_params(Program& program, const Function& function);
Rewritten drop_checks(Program& program, const Function& function);
Rewritten hoist_invariants(Program& program, const Function& function);
Rewritten sink_values(Program& program, const Function& function);
Rewritten add_polls(Program& program, const Function& function);
Rewritten order_blocks(Program& program, const Function& function);

Rewritten unroll_recursion(Program& program, FunctionId function);
// It adds a function.
Rewritten fill_holes(Program& program, FunctionId function);

}  // namespace simile::ssa
