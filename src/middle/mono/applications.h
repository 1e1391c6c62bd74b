// Applications: of workers, of constructors and primitives, and of closures.
#pragma once

#include "middle/mono/context.h"

namespace simile::mono {

// What is applied: a worker, a name that the compiler knows (`builtin`), or else a closure.
struct Callee {
  Worker* worker = nullptr;
  const core::Exp* builtin = nullptr;
  Type type;
  Leaves value;
};

bool is_builtin(const core::Exp& source);
Callee callee(Context& cx, core::ExpId id);
Leaves as_value(Context& cx, const Callee& callee);
// In tail position, it also returns the result.
Leaves application(Context& cx, core::ExpId id, bool is_tail);

}  // namespace simile::mono
