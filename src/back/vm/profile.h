// With SIMILE_VM_PROFILE=FOLDER, counts how often each instruction runs, for tools/fusions.
#pragma once

#include "back/vm/machine.h"
#include "back/vm/opcodes.h"

namespace simile::vm {

// The counter for the next instruction of the code, or null if no profile is wanted.
Word* profile_counter(Opcode opcode);

}  // namespace simile::vm
