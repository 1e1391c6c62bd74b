// The bytes of instructions, jumps and padding.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "back/lir/assembler.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

// An instruction with a VEX prefix.
struct Vex {
  unsigned opcode;      // Bits 8 and 9 choose the map, and 0 stands for the usual one, 1.
  unsigned prefix = 1;  // The field `pp`.
  bool is_wide = false;
  bool is_long = true;
  std::optional<std::uint8_t> immediate{};
};

// `field` goes in the ModRM byte beside `last`, and the register `middle` in the prefix.
void encode_vex(Vex form, unsigned field, const Operand& middle, const Operand& last,
                lir::Assembler& out);

void encode(const Instruction& instruction, lir::Assembler& out);

// These are for lir::Target. A jump's form is its Flags.
std::uint32_t jump_size(lir::JumpForm form, std::int64_t distance);
void write_jump(lir::JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes);
void write_padding(std::span<std::uint8_t> bytes);
void relocate(std::uint8_t* bytes, std::int64_t place, std::int64_t address);

}  // namespace simile::x64
