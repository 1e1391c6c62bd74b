// What continuations and threads are made of: capturing the stack, and resuming it.
#pragma once

#include <cstdint>

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

using abi::Word;

// Returns a Stack object that holds the caller's continuation, and returns again each time that
// one is resumed.
SIMILE_EXPORT Word simile_stack_capture();
// Replaces the ML stack with the one in `stack`. The call of simile_stack_capture that made it then
// returns again, with `value`.
SIMILE_EXPORT Word simile_stack_resume(Word stack, Word value);
// Resumes `target` if it is a Stack object, and otherwise captures. A switch of threads that does
// both from one call returns to where the processor predicts.
SIMILE_EXPORT Word simile_stack_transfer(Word target, Word value);
SIMILE_EXPORT std::int32_t simile_is_stack(Word object);

// abi/machine.h has the contracts of these.
SIMILE_EXPORT void simile_return_barrier();
SIMILE_EXPORT void simile_raise_barrier();

}  // namespace simile::runtime
