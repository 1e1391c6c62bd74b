// Weak pointers and finalisers, by which a program learns that an object has died.
#pragma once

#include <cstdint>

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

using abi::Word;

// Makes a weak pointer.
SIMILE_EXPORT Word simile_weak_new(Word target);
// Whether the target is still there. If so, simile_weak_get returns it.
SIMILE_EXPORT std::int32_t simile_weak_is_alive(Word weak);
SIMILE_EXPORT Word simile_weak_get(Word weak);

// Once `key` has died, the program is interrupted and can take `action`.
SIMILE_EXPORT void simile_finalizer_add(Word key, Word action);
SIMILE_EXPORT std::int32_t simile_finalizer_is_ready();
SIMILE_EXPORT Word simile_finalizer_take();

}  // namespace simile::runtime
