// A function in LIR, over virtual registers.
//
// The register allocator's view of it, `flow`, has the blocks and each instruction's registers.
// There, an instruction's first operand is its plain one, and the other two are the register, or
// the base and the index, of its flexible one. An Operand that names a real register has none
// there.
#pragma once

#include <cstdint>
#include <vector>

#include "back/lir/instruction.h"
#include "back/regalloc/function.h"

namespace simile::lir {

struct Function {
  regalloc::Function flow;
  std::vector<Instruction> instructions;  // One for each of `flow.instrs`.
  std::vector<Operand> constants;         // Immediates and addresses, for the transfers.
  std::vector<std::uint64_t> cases;       // Of each Switch in turn, by rising value.
  bool has_handler = false;

  const Instruction& last(regalloc::BlockId block) const {
    return instructions[flow.blocks[block].end - 1];
  }
  void clear() {
    flow.clear();
    instructions.clear();
    constants.clear();
    cases.clear();
    has_handler = false;
  }
};

}  // namespace simile::lir
