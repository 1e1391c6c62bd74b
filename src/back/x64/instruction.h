// Machine instructions as data: each is one line of assembly.
#pragma once

#include <cstdint>

#include "back/lir/instruction.h"

namespace simile::x64 {

using lir::fits_int32;
using lir::holds_reals;
using lir::kNoReg;
using lir::Operand;
using lir::Reg;

// In the order of their encodings.
inline constexpr Reg kRax = 0, kRcx = 1, kRdx = 2, kRbx = 3, kRsp = 4, kRbp = 5, kRsi = 6, kRdi = 7,
                     kR8 = 8, kR9 = 9, kR10 = 10, kR11 = 11, kR12 = 12, kR13 = 13, kR14 = 14,
                     kR15 = 15;
constexpr Reg xmm(unsigned number) { return static_cast<Reg>(lir::kFirstReal + number); }

// clang-format off
// The conditions, also in the order of their encodings.
enum class Flags : std::uint8_t {
  Overflow, NoOverflow, Below, AboveOrEqual, Equal, NotEqual, BelowOrEqual, Above,
  Sign, NoSign, Parity, NoParity, Less, GreaterOrEqual, LessOrEqual, Greater,
  Always,  // Only for a jump.
};

enum class Mnemonic : std::uint8_t {
  // to, from
  Add, Or, And, Sub, Xor, Cmp, Test, Mov, Lea, Xchg, Imul, Cmov,
  Movzx8, Movzx16, Movsx8, Movsx16, Movsx32,
  ImulBy,              // to = from * factor
  Rol, Shl, Shr, Sar,  // from is an immediate, or rcx
  // to
  Neg, MulWide, ImulWide, Div, Idiv, Set, Jump, Call,
  // no operands
  Cqo, Ret,
  // SSE: to, from. The size is that of the real.
  MovReal, AddReal, SubReal, MulReal, DivReal, SqrtReal, CompareReal,
  ConvertReal,         // from the other size
  IntToReal, RealToInt, BitsToReal, RealToBits,
  Movaps, Movups, Xorps, Andps,
};
// clang-format on

constexpr bool fits_int8(std::int64_t value) { return value == static_cast<std::int8_t>(value); }

// Memory with a symbol is reached relative to the instruction. Only a Jump or a Call has an
// address.
struct Instruction {
  Mnemonic mnemonic;
  std::uint8_t size = 8;  // Of its operands, in bytes.
  Flags condition = Flags::Overflow;
  std::int32_t factor = 0;
  Operand to;
  Operand from;
};

}  // namespace simile::x64
