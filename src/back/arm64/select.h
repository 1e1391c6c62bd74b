// Chooses machine instructions for LIR's.
#pragma once

#include <span>

#include "back/lir/assembler.h"

namespace simile::arm64 {

// These are for lir::Target.
void constrain(const lir::Instruction& instruction, regalloc::Instr& registers);
void write(std::span<const lir::Instruction> listing, lir::Assembler& out);

}  // namespace simile::arm64
