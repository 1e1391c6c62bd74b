// Chooses machine instructions for LIR's.
#pragma once

#include <span>

#include "back/lir/assembler.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

// It is never allocated, so any instruction may use it for a moment.
inline constexpr Reg kScratch = xmm(14);

// These are for lir::Target.
void constrain(const lir::Instruction& instruction, regalloc::Instr& registers);
void write(std::span<const lir::Instruction> listing, lir::Assembler& out);

}  // namespace simile::x64
