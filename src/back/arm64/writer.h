// Writes A64 instructions, and the short runs that load any constant or reach any address.
#pragma once

#include <cstdint>
#include <string_view>

#include "back/arm64/encoding.h"
#include "back/lir/assembler.h"

namespace simile::arm64 {

using lir::Operand;

// These are never allocated. The first two hold an operand that is not in a register, and the last
// an address.
inline constexpr Reg kValueScratch = 16;
inline constexpr Reg kRealScratch = real(30);
inline constexpr Reg kAddressScratch = 17;

// None of these changes the flags.
class Writer {
 public:
  explicit Writer(lir::Assembler& out) : out_(out) {}

  void put(Bits instruction) { put(instruction, {}); }
  // The instruction is relocated to the operand's symbol, if it has one.
  void put(Bits instruction, const Operand& place);
  // For an instruction that text.h does not know.
  void put_spelled(Bits instruction, std::string_view name, std::string_view operands);
  void jump(Bits branch, lir::Label target) { out_.add_jump(branch, target); }

  // As lir::Op::Move.
  void move(Reg to, const Operand& from, unsigned size = lir::kWord);
  // The operand's own register, or else `scratch` with its value.
  Reg in_register(const Operand& operand, Reg scratch, unsigned size = lir::kWord);
  // Either register may be the stack pointer. `width` is kWide or 0.
  void add_number(Reg to, Reg from, std::int64_t number, Bits width = kWide);
  void load_address(Reg to, const Operand& place, Bits width = kWide);
  // `opcode` is kStore or one of the loads.
  void access(Bits opcode, Reg reg, const Operand& place, unsigned size);

 private:
  void write(Bits instruction);
  void move_register(Reg to, Reg from, unsigned size);
  void load_number(Reg to, std::uint64_t number);
  void add_index(Reg to, Reg base, const Operand& place, Bits width);

  lir::Assembler& out_;
};

}  // namespace simile::arm64
