// The bytes of instructions, jumps and padding.
#pragma once

#include <cstdint>
#include <span>

#include "back/lir/assembler.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

void encode(const Instruction& instruction, lir::Assembler& out);

// These are for lir::Target. A jump's form is its Flags.
std::uint32_t jump_size(lir::JumpForm form, std::int64_t distance);
void write_jump(lir::JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes);
void write_padding(std::span<std::uint8_t> bytes);
void relocate(std::uint8_t* bytes, std::int64_t place, std::int64_t address);

}  // namespace simile::x64
