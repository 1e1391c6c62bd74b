// Machine instructions as data: each is one line of assembly.
#pragma once

#include <cstdint>
#include <vector>

#include "back/lir/piece.h"
#include "back/regalloc/function.h"

namespace simile::x64 {

using lir::Label;
using regalloc::kNoReg;
using regalloc::Reg;

// In the order of their encodings.
inline constexpr Reg kRax = 0, kRcx = 1, kRdx = 2, kRbx = 3, kRsp = 4, kRbp = 5, kRsi = 6, kRdi = 7,
                     kR8 = 8, kR9 = 9, kR10 = 10, kR11 = 11, kR12 = 12, kR13 = 13, kR14 = 14,
                     kR15 = 15, kXmm0 = 16;
constexpr Reg xmm(unsigned number) { return static_cast<Reg>(kXmm0 + number); }
constexpr bool is_xmm(Reg reg) { return reg >= kXmm0; }

// These are in the order of their encodings. RealEqual and RealNotEqual need two jumps each, so the
// emitter expands them and no Instruction has them.
enum class Condition : std::uint8_t {
  Overflow,
  NoOverflow,
  Below,
  AboveOrEqual,
  Equal,
  NotEqual,
  BelowOrEqual,
  Above,
  Sign,
  NoSign,
  Parity,
  NoParity,
  Less,
  GreaterOrEqual,
  LessOrEqual,
  Greater,
  RealEqual,
  RealNotEqual,
};

constexpr Condition negated(Condition condition) {
  return static_cast<Condition>(static_cast<unsigned>(condition) ^ 1U);
}

// clang-format off
enum class Mnemonic : std::uint8_t {
  // to, from
  Add, Or, And, Sub, Xor, Cmp, Test, Mov, Lea, Xchg, Imul, Cmov,
  Movzx8, Movzx16, Movsx8, Movsx16, Movsx32,
  ImulBy,                   // to = from * factor
  Rol, Ror, Shl, Shr, Sar,  // from is an immediate, or rcx
  // to
  Not, Neg, MulWide, ImulWide, Div, Idiv, Push, Pop, Set,
  Jump, JumpIf, Call,
  // no operands
  Cqo, Ret,
  // SSE: to, from. The size is that of the real.
  MovReal, AddReal, SubReal, MulReal, DivReal, SqrtReal, CompareReal,
  ConvertReal,              // from the other size
  IntToReal, RealToInt, BitsToReal, RealToBits,
  Movaps, Movups, Xorps, Andps,
  // Directives.
  Bind,                     // binds the label `to` here
  Align,                    // aligns to `size` bytes
  AlignLoop,                // aligns the loop that ends at the label `to`
  CallSite,                 // a return address, whose Frame is at `to` and Place at `from`
  Source,                   // what follows comes from the position `to`
};
// clang-format on

constexpr bool commutes(Mnemonic mnemonic) {
  using enum Mnemonic;
  return mnemonic == Add || mnemonic == Imul || mnemonic == And || mnemonic == Or ||
         mnemonic == Xor || mnemonic == AddReal || mnemonic == MulReal;
}

struct Operand {
  enum class Kind : std::uint8_t { None, Register, Memory, Immediate, Label };

  Kind kind = Kind::None;
  Reg base = kNoReg;  // For Kind::Register, the register itself.
  Reg index = kNoReg;
  std::uint8_t scale_log2 = 0;
  std::int64_t value = 0;  // The displacement, the immediate or the label.

  bool is(Kind other) const { return kind == other; }
  bool is_register(Reg reg) const { return kind == Kind::Register && base == reg; }
  Label label() const { return id_at<Label>(static_cast<std::size_t>(value)); }
};

constexpr Operand reg(Reg reg) { return {.kind = Operand::Kind::Register, .base = reg}; }
constexpr Operand memory(Reg base, std::int64_t displacement = 0) {
  return {.kind = Operand::Kind::Memory, .base = base, .value = displacement};
}
constexpr Operand indexed(Reg base, Reg index, std::uint8_t scale_log2, std::int64_t displacement) {
  return {Operand::Kind::Memory, base, index, scale_log2, displacement};
}
constexpr Operand absolute(std::uint64_t address) {
  return memory(kNoReg, static_cast<std::int64_t>(address));
}
constexpr Operand immediate(std::int64_t value) {
  return {.kind = Operand::Kind::Immediate, .value = value};
}
// The target of a jump or a call. In a Mov it stands for the label's address.
constexpr Operand label(Label label) {
  return {.kind = Operand::Kind::Label, .value = index_of(label)};
}

constexpr bool fits_int8(std::int64_t value) { return value == static_cast<std::int8_t>(value); }
constexpr bool fits_int32(std::int64_t value) { return value == static_cast<std::int32_t>(value); }

struct Instruction {
  Mnemonic mnemonic;
  std::uint8_t size = 8;  // Of its operands, in bytes.
  Condition condition = Condition::Overflow;
  std::int32_t factor = 0;
  Operand to;
  Operand from;
};

class Listing {
 public:
  void add(const Instruction& instruction) { instructions_.push_back(instruction); }
  void add(Mnemonic mnemonic, Operand to = {}, Operand from = {}, std::uint8_t size = 8) {
    add({.mnemonic = mnemonic, .size = size, .to = to, .from = from});
  }
  void mov(Operand to, Operand from, std::uint8_t size = 8) { add(Mnemonic::Mov, to, from, size); }
  void bind(Label here) { add(Mnemonic::Bind, label(here)); }
  void jump(Label target) { add(Mnemonic::Jump, label(target)); }
  void jump_if(Condition condition, Label target) {
    add({.mnemonic = Mnemonic::JumpIf, .condition = condition, .to = label(target)});
  }
  void jump_if(Operand left, Condition condition, Operand right, Label target) {
    add(Mnemonic::Cmp, left, right);
    jump_if(condition, target);
  }
  void call_site(lir::Address frame, lir::Address place = 0) {
    add(Mnemonic::CallSite, immediate(frame), immediate(place));
  }

  void append(const Listing& other) {
    instructions_.insert(instructions_.end(), other.instructions_.begin(),
                         other.instructions_.end());
  }
  void clear() { instructions_.clear(); }
  const std::vector<Instruction>& instructions() const { return instructions_; }

 private:
  std::vector<Instruction> instructions_;
};

}  // namespace simile::x64
