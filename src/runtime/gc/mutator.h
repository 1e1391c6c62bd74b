// What the runtime keeps for the running ML code, beside the part that compiled code uses.
#pragma once

#include "abi/machine.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/remembered_set.h"
#include "runtime/gc/stack.h"

namespace simile::runtime {

// Its constructor leaves the State as the system gave it, which is zero, and so touches few pages.
struct Mutator : abi::State {
  MlStack stack;
  RememberedSet remembered_slots;
};

inline Mutator& mutator() { return static_cast<Mutator&>(state()); }
inline MlStack& ml_stack() { return mutator().stack; }
inline RememberedSet& remembered_set() { return mutator().remembered_slots; }

}  // namespace simile::runtime
