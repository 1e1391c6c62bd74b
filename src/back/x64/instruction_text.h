// Instructions in the Intel syntax of GNU `as`.
#pragma once

#include <string>

#include "back/lir/assembler.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

std::string operand_text(const Operand& operand, unsigned size, const lir::Assembler& symbols);
std::string to_text(const Instruction& instruction, const lir::Assembler& symbols);

// These are for lir::Target.
std::string register_name(Reg reg);
std::string jump_text(lir::JumpForm form, std::uint32_t size, std::string_view label);

}  // namespace simile::x64
