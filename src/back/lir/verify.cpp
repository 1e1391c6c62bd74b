#include "back/lir/verify.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/internal_error.h"

namespace simile::lir {
namespace {

using regalloc::BlockId;

bool takes_reals(Op op) {
  using enum Op;
  return op == RealAdd || op == RealSub || op == RealMul || op == RealDiv || op == RealNegate ||
         op == RealAbs || op == RealSqrt || op == RealToInt || op == RealResize ||
         op == CompareReals;
}

class Verifier {
 public:
  Verifier(const Function& function, const Convention& convention, std::string_view name)
      : function_(function),
        flow_(function.flow),
        convention_(convention),
        name_(name),
        is_defined_(flow_.kinds.size()),
        allowances_(flow_.blocks.size(), abi::kAllocationSlack) {}

  void run() {
    allowances_[BlockId{0}] = 0;
    for (const BlockId block : flow_.blocks.ids()) {
      for (const BlockId successor : flow_.successors(block)) {
        if (successor <= block) allowances_[successor] = 0;
      }
    }
    for (const BlockId block : flow_.blocks.ids()) {
      if (!flow_.blocks[block].empty()) check_block(block);
    }
  }

 private:
  void require(bool holds, std::string_view fault) const {
    if (!holds) internal_error("lir", fmt::format("instruction {} of {}: {}", at_, name_, fault));
  }

  void check_block(BlockId id) {
    const regalloc::Block& block = flow_.blocks[id];
    for (const regalloc::VReg param : block.params) define(param);
    allowance_ = allowances_[id];
    bool has_flags = false;
    for (at_ = block.first; at_ < block.end; ++at_) {
      const Instruction& it = function_.instructions[at_];
      require(level_of(it.op) == Level::Primitive || level_of(it.op) == Level::Compound,
              "it belongs in a listing");
      require(it.use != Use::Branch || at_ + 1 == block.end, "a branch does not end its block");
      require(it.op != Op::Select || has_flags, "no test comes just before this select");
      has_flags = it.use == Use::Flags || it.op == Op::Select;
      check_operands(it, flow_.instrs[at_]);
      check_allocation(it, flow_.instrs[at_]);
    }
    require(uncommitted_ == 0, "the block ends with an object beyond the allocation pointer");
    for (const BlockId successor : flow_.successors(id)) {
      allowances_[successor] = std::min(allowances_[successor], allowance_);
      const std::size_t arguments =
          function_.last(id).op == Op::Goto ? flow_.last(id).transfer_count : 0;
      require(flow_.blocks[successor].params.size() == arguments, "a parameter has no argument");
    }
  }

  void define(regalloc::VReg value) {
    require(is_defined_[value]++ == 0, "a register is defined twice");
  }

  void check_operands(const Instruction& it, const regalloc::Instr& registers) {
    const bool moves_bits = it.op == Op::Move || it.op == Op::Store || it.op == Op::Keep;
    const bool is_memory = it.flexible().is(Operand::Kind::Memory);
    for (std::size_t i = 0; i < registers.operands.size(); ++i) {
      const regalloc::VReg value = registers.operands[i];
      if (value == regalloc::kNoVReg) continue;
      require(is_defined_[value] != 0, "a register is used before it is defined");
      const bool is_real = flow_.kinds[value] == regalloc::Kind::Real;
      if (i != 0 && is_memory) {
        require(!is_real && !it.flexible().symbol.exists(), "this address cannot be formed");
      } else {
        require(moves_bits || is_real == takes_reals(it.op), "a register is of the wrong kind");
      }
    }
    for (const regalloc::Transfer transfer : flow_.transfers(registers)) {
      if (regalloc::is_constant(transfer.value)) continue;
      require(is_defined_[transfer.value] != 0, "an argument is used before it is defined");
      require(transfer.reg == kNoReg || holds_reals(transfer.reg) ==
                                            (flow_.kinds[transfer.value] == regalloc::Kind::Real),
              "an argument goes in a register of the wrong kind");
    }
    const bool is_constant = it.second.is(Operand::Kind::Immediate);
    require(fits_int32(it.second.value) || (is_constant && (moves_bits || takes_reals(it.op))),
            "a number does not fit 32 bits");
    if (registers.result != regalloc::kNoVReg) define(registers.result);
  }

  // New objects are written beyond the allocation pointer, which must pass them before the
  // collector can run. They may go only as far as the last check of the limit allows.
  void check_allocation(const Instruction& it, const regalloc::Instr& registers) {
    if (it.op == Op::Store && it.second.base == convention_.allocation) {
      uncommitted_ = std::max<std::int64_t>(uncommitted_, it.second.value + it.size);
      require(uncommitted_ <= allowance_, "no check of the limit covers this allocation");
    } else if (it.result == convention_.allocation) {
      require(it.second.value >= uncommitted_, "the allocation pointer stays within an object");
      allowance_ -= it.second.value;
      uncommitted_ = 0;
    } else if (registers.has(regalloc::kSafepoint | regalloc::kCalls)) {
      require(uncommitted_ == 0, "an object lies beyond the allocation pointer at a call");
      if (it.op != Op::CallPureC) allowance_ = it.op == Op::CheckLimit ? abi::kAllocationSlack : 0;
    }
  }

  const Function& function_;
  const regalloc::Function& flow_;
  const Convention& convention_;
  std::string_view name_;
  Store<regalloc::VReg, std::uint8_t> is_defined_;
  Store<BlockId, std::int64_t> allowances_;
  std::uint32_t at_ = 0;
  std::int64_t allowance_ = 0;
  std::int64_t uncommitted_ = 0;
};

}  // namespace

void verify(const Function& function, const Convention& convention, std::string_view name) {
  Verifier(function, convention, name).run();
}

}  // namespace simile::lir
