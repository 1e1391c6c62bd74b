// The entry point of each pass. optimize.cpp has their order, and README.md says what they do.
#pragma once

#include <optional>

#include "middle/ssa/program.h"

namespace simile::ssa {

class Workspace;

using Rewritten = std::optional<Body>;  // Nothing, if the pass found no work.

// These need only the function.
Rewritten tidy(Program& program, const Function& function);
Rewritten promote_refs(Program& program, const Function& function);
Rewritten thread_jumps(Program& program, const Function& function);
Rewritten unbox_params(Program& program, const Function& function);
Rewritten drop_checks(Program& program, const Function& function);
Rewritten hoist_invariants(Program& program, const Function& function);
Rewritten unroll_loops(Program& program, const Function& function);
Rewritten sink_values(Program& program, const Function& function);
Rewritten add_polls(Program& program, const Function& function);
Rewritten order_blocks(Program& program, const Function& function);

// These change one function, by what is known of others.
Rewritten inline_calls(Workspace& work, FunctionId function);
Rewritten specialise_closures(Workspace& work, FunctionId function);
Rewritten learn_globals(Workspace& work, FunctionId initialiser);
Rewritten version_loops(Workspace& work, FunctionId function);
Rewritten choose_values(Workspace& work, FunctionId function);
Rewritten unroll_recursion(Workspace& work, FunctionId function);

// These change any of the unit's functions.
void lift(Workspace& work);
void release_globals(Workspace& work);
void close_closures(Workspace& work);
void propagate(Workspace& work);
void guess_callees(Workspace& work);
void flatten_refs(Workspace& work);
void fill_holes(Workspace& work);

}  // namespace simile::ssa
