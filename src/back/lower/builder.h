// Appends instructions to a function in LIR, and has the target constrain their registers.
#pragma once

#include <cstdint>

#include "back/lir/function.h"
#include "back/lir/target.h"

namespace simile::lower {

using lir::immediate;
using lir::kNoReg;
using lir::kWord;
using lir::Operand;
using regalloc::Kind;
using regalloc::kNoVReg;
using regalloc::VReg;
using Lir = lir::Op;

// An operand whose registers are still virtual.
struct Source {
  Operand operand;
  VReg base = kNoVReg;
  VReg index = kNoVReg;
};

constexpr Source from(VReg value) { return {lir::reg(kNoReg), value}; }

// An instruction that has not yet been added to the function.
struct Draft {
  explicit Draft(lir::Instruction instruction, Source first = {}, Source second = {},
                 regalloc::Traits traits = 0);

  lir::Instruction instruction;
  regalloc::Instr registers;
};

class Builder {
 public:
  explicit Builder(const lir::Target& target) : target_(target) {}

  VReg new_vreg(Kind kind) { return function.flow.kinds.add(kind); }
  // Each returns the result, if there is one.
  VReg add(const Draft& draft);
  VReg add_with_result(Draft draft, Kind kind = Kind::Integer);
  VReg unary(Lir op, unsigned size, Source second, Kind kind = Kind::Integer);
  VReg binary(Lir op, unsigned size, VReg first, Source second = {});
  VReg load_number(std::uint64_t bits);
  Source number(std::int64_t value);  // An immediate if it fits one, and else a register.
  VReg shift(Lir op, VReg value, unsigned count, unsigned size = kWord);
  VReg multiply(VReg factor, std::int64_t by, unsigned size);
  void store(Source address, VReg value, unsigned size);
  void store_number(Source address, std::uint64_t bits, unsigned size);

  // A constant that the register allocator puts straight where a call or a jump wants it.
  VReg constant_argument(Operand constant);
  // The transfers of one draft must be added one after another.
  void add_transfer(Draft& draft, VReg value, lir::Reg to);

  lir::Function function;
  std::uint32_t position = 0;  // In the source, for the instructions that are added.

 private:
  const lir::Target& target_;
};

}  // namespace simile::lower
