// Specialises a function for the closures that it is given. The new version takes what those
// closures captured, and makes them again on entry, where applying them folds to direct calls.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "middle/ssa/builder.h"

namespace simile::ssa {

class Workspace;

// The versions made so far, and how much more code the unit may spend on them.
struct Specialisations {
  std::map<std::vector<std::uint32_t>, FunctionId> by_description;
  std::int64_t budget = 0;

  void begin_unit(const Program& program, IdRange<FunctionId> unit);
};

// A version of `callee` for the functions known to be among `operands` (its first arguments), which
// become what that version needs; or `callee` itself. `is_only_use` makes it nearly free.
FunctionId specialise(Workspace& work, FunctionId callee, FunctionId caller_id,
                      const Builder& caller, Values& operands, bool is_only_use);

}  // namespace simile::ssa
