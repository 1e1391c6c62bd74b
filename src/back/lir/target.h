// All that a processor's folder supplies.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "abi/machine.h"
#include "back/lir/instruction.h"

namespace simile::lir {

class Assembler;

// The registers that carry arguments, in turn. The rest go, in order, in State::spilled_arguments.
// Results travel in the same way.
struct ArgumentRegisters {
  std::span<const Reg> integers;
  std::span<const Reg> reals;
};

// How code uses the registers. A call of ML code preserves none that is allocated.
struct Convention {
  regalloc::Target allocated;
  ArgumentRegisters ml;  // The first of each kind also holds the result of C.
  ArgumentRegisters c;
  std::span<const Reg> preserved_by_c;
  Reg real_count = kNoReg;  // Where a variadic C function wants the number of real arguments.

  Reg stack;
  Reg allocation;  // C preserves this one and the next.
  Reg context;     // The address of the abi::State.

  // These are allocated, but are free around a call.
  Reg callee;       // It carries no argument or result of any function.
  Reg stack_bytes;  // It carries no argument of C.
  Reg kept;         // Likewise, and C preserves it.

  // The fewest words that a frame can have if its function calls. Where a call leaves the return
  // address in a register, it is 1: every frame then has an odd number, to keep the stack aligned.
  std::uint32_t least_frame;
  std::uint32_t vector_bytes;  // They are used only if abi::State::has_vectors.

  Reg first_argument() const { return ml.integers[0]; }  // Also the exception being raised.
  Operand closure_code() const { return memory(first_argument(), abi::kPayloadOffset); }
  Operand state(std::size_t offset) const {
    return memory(context, static_cast<std::int64_t>(offset));
  }
  Operand spilled_argument(std::size_t index) const {
    return state(offsetof(abi::State, spilled_arguments) + index * kWord);
  }
};

// Whatever a target needs to write a jump to a label, once the distance is known.
using JumpForm = std::uint32_t;

struct Target {
  std::string_view name;
  Convention convention;
  std::uint32_t reach;  // The most bytes of code that a program can have.

  // Says what a Primitive needs of its registers.
  void (*constrain)(const Instruction& instruction, regalloc::Instr& registers);
  // Gives the Assembler the bytes of each instruction, and each directive as it is.
  void (*write)(std::span<const Instruction> listing, Assembler& out);

  // A distance counts from the start of the jump.
  std::uint32_t (*jump_size)(JumpForm form, std::int64_t distance);
  void (*write_jump)(JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes);
  void (*write_padding)(std::span<std::uint8_t> bytes);
  // Makes the reference at `bytes`, which will lie at `place`, lead to `address`. Both count from
  // the start of a page of 4 KiB. It touches four bytes, and can be done again.
  void (*relocate)(std::uint8_t* bytes, std::int64_t place, std::int64_t address);

  // The numbers that DWARF gives a register, and the return address.
  unsigned (*dwarf_number)(Reg reg);
  unsigned dwarf_return_address;

  // For text.
  std::string_view syntax;  // A directive for GNU `as`.
  std::string (*register_name)(Reg reg);
  std::string (*jump_text)(JumpForm form, std::uint32_t size, std::string_view label);
};

}  // namespace simile::lir
