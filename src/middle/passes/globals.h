// What has been learned about globals from the initialisers that set them.
#pragma once

#include <vector>

#include "middle/ssa/builder.h"

namespace simile::ssa {

// What every read of a global can be replaced by: a constant, or a closure over other globals.
struct KnownGlobal {
  Value constant = kNone<Value>;
  FunctionId function = kNone<FunctionId>;
  Type type;  // Of the closure.
  std::vector<GlobalId> captured;
};
using KnownGlobals = Store<GlobalId, KnownGlobal>;

Value read_global(Builder& code, const KnownGlobals& all, GlobalId global);

}  // namespace simile::ssa
