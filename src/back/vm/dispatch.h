// Goes from one instruction to the next. WebAssembly has another way to do so, in web/host.
#pragma once

#include <cstddef>

#include "back/vm/operations.h"

namespace simile::vm {

// What the first cells of an instruction hold, to have the run at this index of `kRuns` performed.
Word handler_at(std::size_t index);

// Returns after Opcode::Exit.
void run_until_exit(operations::Machine machine);

}  // namespace simile::vm
