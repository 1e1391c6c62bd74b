// The order in which functions go through their rounds of optimisation. The inliner judges a callee
// by its optimised size, so callees go first; but one that will be moved into its only caller is
// left for that caller's rounds.
#pragma once

#include <functional>

#include "middle/passes/workspace.h"

namespace simile::ssa {

struct Rounds {
  std::function<void(FunctionId)> each;  // Repeated while it helps.
  std::function<void(FunctionId)> last;  // Once, after those.
  // For an initialiser, after `last` and before the next initialiser's first round.
  std::function<void(FunctionId)> initialiser;
};

// Takes every Raw function that is in use to Done.
void run_rounds(Workspace& work, const Rounds& rounds);

}  // namespace simile::ssa
