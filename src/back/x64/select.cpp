#include "back/x64/select.h"

#include <array>
#include <utility>

#include "back/x64/encode.h"
#include "back/x64/instruction_text.h"
#include "back/x64/vectors.h"
#include "support/internal_error.h"

namespace simile::x64 {
namespace {

using enum Mnemonic;
using lir::Condition;
using lir::immediate;
using lir::kWord;
using lir::Op;
using lir::reg;
using OperandKind = Operand::Kind;

// By lir::Condition. An unordered comparison of reals sets the flags for below, equal and parity.
constexpr std::array kFlags{Flags::Overflow,     Flags::NoOverflow,   Flags::Equal,
                            Flags::NotEqual,     Flags::Less,         Flags::GreaterOrEqual,
                            Flags::Greater,      Flags::LessOrEqual,  Flags::Below,
                            Flags::AboveOrEqual, Flags::Above,        Flags::BelowOrEqual,
                            Flags::Equal,        Flags::NotEqual,     Flags::Above,
                            Flags::BelowOrEqual, Flags::AboveOrEqual, Flags::Below};

Flags flags_of(Condition condition) { return kFlags[static_cast<std::size_t>(condition)]; }

bool is_shift(Op op) {
  return op == Op::ShiftLeft || op == Op::ShiftRight || op == Op::ShiftRightSigned;
}

// For an operation that takes rax and gives rdx:rax, where its result is. Otherwise kNoReg.
Reg wide_result(Op op) {
  if (op == Op::SignedQuot || op == Op::UnsignedQuot) return kRax;
  const bool is_high = op == Op::SignedHigh || op == Op::UnsignedHigh;
  return is_high || op == Op::SignedRem || op == Op::UnsignedRem ? kRdx : kNoReg;
}

class Selector {
 public:
  Selector(const lir::Instruction& instruction, lir::Assembler& out)
      : it_(instruction), result_(reg(instruction.result)), out_(out) {}

  void run() {
    compute();
    if (it_.use == lir::Use::Branch) branch(it_.target.label());
    if (it_.use == lir::Use::Set) set();
  }

 private:
  void compute() {
    switch (it_.op) {
      case Op::Move: return move(it_.result, it_.second, it_.size);
      case Op::SignExtend:
        if (it_.detail == 4) return put(Movsx32, result_, it_.second, it_.size);
        return put(it_.detail == 1 ? Movsx8 : Movsx16, result_, it_.second, it_.size);
      case Op::AddressOf: return address_of();
      case Op::Store: return store();
      case Op::Add: return add();
      case Op::Sub: return binary(Sub);
      case Op::Mul:
        if (!it_.second.is(OperandKind::Immediate)) return binary(Imul);
        return put({ImulBy,
                    it_.size,
                    {},
                    static_cast<std::int32_t>(it_.second.value),
                    result_,
                    it_.first});
      case Op::And: return binary(And);
      case Op::Or: return binary(Or);
      case Op::Xor: return binary(Xor);
      case Op::ShiftLeft: return shift(Shl);
      case Op::ShiftRight: return shift(Shr);
      case Op::ShiftRightSigned: return shift(Sar);
      case Op::RotateLeft: return binary(Rol);
      case Op::SignedQuot:
      case Op::SignedRem: return wide(Idiv);
      case Op::UnsignedQuot:
      case Op::UnsignedRem: return wide(Div);
      case Op::SignedHigh: return wide(ImulWide);
      case Op::UnsignedHigh: return wide(MulWide);
      case Op::RealAdd: return binary(AddReal);
      case Op::RealSub: return binary(SubReal);
      case Op::RealMul: return binary(MulReal);
      case Op::RealDiv: return binary(DivReal);
      case Op::Negate: return binary(Neg);
      case Op::RealNegate: return in_place(Xorps, vector_literal(sign_bit()));
      case Op::RealAbs: return in_place(Andps, vector_literal(sign_bit() - 1));
      case Op::RealSqrt: return in_place(SqrtReal, result_);
      case Op::IntToReal: return convert(IntToReal);
      case Op::RealToInt: return put(RealToInt, result_, it_.second, it_.size);
      case Op::RealResize: return convert(ConvertReal);
      case Op::Compare: return compare();
      case Op::TestBits: return put(Test, it_.first, it_.second, it_.size);
      case Op::CompareReals: return put(CompareReal, it_.first, real(it_.second), it_.size);
      case Op::Select: return binary(Cmov);
      case Op::Return: return put(Ret);
      case Op::Call: return put(Call, it_.second);
      case Op::Jump:
        if (!it_.second.symbol.is(lir::Symbol::Kind::Label)) return put(Jump, it_.second);
        return jump_if(Flags::Always, it_.second.symbol.label());
      case Op::Vector: return write_vector(it_, out_);
      case Op::Swap: return put(Xchg, it_.first, it_.second);
      // Unlike `sub`, `lea` keeps the flags, and a frame may open between a test and its use.
      case Op::OpenFrame: return put(Lea, reg(kRsp), lir::memory(kRsp, -it_.second.value * kWord));
      case Op::CloseFrame: return put(Add, reg(kRsp), immediate(it_.second.value * kWord));
      default: internal_error("x64", "this instruction should have been expanded");
    }
  }

  void move(Reg to, const Operand& from, std::uint8_t size = kWord) {
    if (from.is(OperandKind::Address)) return put(Lea, reg(to), lir::memory(from.symbol));
    if (from.is(OperandKind::Immediate) && from.value == 0) return clear(to);
    if (from.is_register(to) && size == kWord) return;
    const bool is_register = from.is(OperandKind::Register);
    if (holds_reals(to)) {
      if (!is_register) return put(MovReal, reg(to), real(from), size);
      return put(holds_reals(from.base) ? Movaps : BitsToReal, reg(to), from, size);
    }
    if (is_register && holds_reals(from.base)) return put(RealToBits, reg(to), from, size);
    if (size < 4) return put(size == 1 ? Movzx8 : Movzx16, reg(to), from, 4);
    put(Mov, reg(to), from, size);
  }

  void clear(Reg to) { put(holds_reals(to) ? Xorps : Xor, reg(to), reg(to), 4); }

  void address_of() {
    const Operand& place = it_.second;
    const bool is_base = place.base != kNoReg && place.index == kNoReg && place.value == 0;
    if (is_base) return move(it_.result, reg(place.base), it_.size);
    put(Lea, result_, place, it_.size);
  }

  void store() {
    const Operand& value = it_.first;
    if (value.is(OperandKind::Register)) {
      return put(holds_reals(value.base) ? MovReal : Mov, it_.second, value, it_.size);
    }
    if (value.is(OperandKind::Address)) {  // No integer register is free, so rax is lent.
      move(kScratch, reg(kRax));
      move(kRax, value);
      put(Mov, it_.second, reg(kRax));
      return move(kRax, reg(kScratch));
    }
    const bool is_small = it_.size < kWord || (it_.size == kWord && fits_int32(value.value));
    if (value.is(OperandKind::Immediate) && is_small) return put(Mov, it_.second, value, it_.size);
    move(kScratch, value);
    put(it_.size == kWord ? MovReal : Movups, it_.second, reg(kScratch));
  }

  void add() {
    const Operand& second = it_.second;
    const bool is_in_place = it_.first.base == it_.result || second.is_register(it_.result);
    if (is_in_place || it_.use != lir::Use::None || second.is(OperandKind::Memory))
      return binary(Add);
    put(Lea, result_, lir::indexed(it_.first.base, second.base, 0, second.value), it_.size);
  }

  void binary(Mnemonic mnemonic) {
    const bool swaps = it_.second.is_register(it_.result);
    move(it_.result, swaps ? it_.second : it_.first);
    const Operand& other = swaps ? it_.first : it_.second;
    put({mnemonic, it_.size, flags_of(it_.condition), 0, result_,
         holds_reals(it_.result) ? real(other) : other});
  }

  void in_place(Mnemonic mnemonic, const Operand& second) {
    move(it_.result, it_.first);
    put(mnemonic, result_, second, it_.size);
  }

  void shift(Mnemonic mnemonic) {
    if (it_.second.is(OperandKind::Immediate)) return in_place(mnemonic, it_.second);
    if (!it_.second.is_register(kRcx)) put(Mov, reg(kRcx), it_.second, 4);
    in_place(mnemonic, reg(kRcx));
  }

  void wide(Mnemonic mnemonic) {
    move(kRax, it_.first);
    if (mnemonic == Idiv) put(Cqo, {}, {}, it_.size);
    if (mnemonic == Div) clear(kRdx);
    put(mnemonic, it_.second, {}, it_.size);
  }

  // A conversion keeps the upper part of its result's register, and so would wait for whatever last
  // wrote that. Clearing the register first breaks the dependence.
  void convert(Mnemonic mnemonic) {
    if (!it_.second.is_register(it_.result)) clear(it_.result);
    put(mnemonic, result_, it_.second, it_.size);
  }

  void compare() {
    const bool is_zero = it_.second.is(OperandKind::Immediate) && it_.second.value == 0;
    if (is_zero && it_.first.is(OperandKind::Register))
      return put(Test, it_.first, it_.first, it_.size);
    put(Cmp, it_.first, it_.second, it_.size);
  }

  // Runs `write` unless the test was of reals for equality, and they were unordered.
  template <class Write>
  void if_ordered(Write write) {
    if (it_.condition != Condition::RealEqual) return write();
    const lir::Label unordered = out_.new_label();
    jump_if(Flags::Parity, unordered);
    write();
    out_.bind(unordered);
  }

  void branch(lir::Label target) {
    if_ordered([&] { jump_if(flags_of(it_.condition), target); });
    if (it_.condition == Condition::NotRealEqual) jump_if(Flags::Parity, target);
  }

  void set() {
    put(Mov, result_, immediate(0));  // Unlike `xor`, it leaves the flags.
    if_ordered(
        [&] { put({.mnemonic = Set, .condition = flags_of(it_.condition), .to = result_}); });
  }

  std::uint64_t sign_bit() const { return std::uint64_t{1} << (8U * it_.size - 1); }
  Operand vector_literal(std::uint64_t bits) { return lir::memory(out_.literal(bits, 16)); }
  Operand real(const Operand& operand) {
    if (!operand.is(OperandKind::Immediate)) return operand;
    return lir::memory(out_.literal(static_cast<std::uint64_t>(operand.value)));
  }

  void jump_if(Flags condition, lir::Label target) {
    out_.add_jump(static_cast<lir::JumpForm>(condition), target);
  }
  void put(Mnemonic mnemonic, const Operand& to = {}, const Operand& from = {},
           std::uint8_t size = kWord) {
    put({.mnemonic = mnemonic, .size = size, .to = to, .from = from});
  }
  void put(const Instruction& instruction) {
    if (out_.spell) out_.add_line(to_text(instruction, out_));
    encode(instruction, out_);
  }

  const lir::Instruction& it_;
  Operand result_;
  lir::Assembler& out_;
};

}  // namespace

void constrain(const lir::Instruction& instruction, regalloc::Instr& registers) {
  using namespace regalloc;
  const Op op = instruction.op;
  const bool takes_register = instruction.second.is(OperandKind::Register);
  const bool is_test = op == Op::Compare || op == Op::TestBits || op == Op::CompareReals;
  if (is_test || instruction.first.is(OperandKind::None)) {
    registers.traits |= kSharesAny;
  } else if (wide_result(op) != kNoReg) {
    registers.traits |= kReadsFirstEarly;
    registers.clobbers = set_of(kRax) | set_of(kRdx);
    registers.fixed_result = wide_result(op);
    registers.early_register = kRax;
  } else if (is_shift(op) && takes_register) {
    registers.traits |= kSharesAny | kReadsSecondEarly;
    registers.clobbers = set_of(kRcx);
    registers.early_register = kRcx;
  } else {
    registers.traits |= kSharesFirst;
    if (commutes(op) && takes_register) registers.traits |= kCommutes | kSharesSecond;
  }
}

void write(std::span<const lir::Instruction> listing, lir::Assembler& out) {
  for (const lir::Instruction& instruction : listing) {
    if (out.start(instruction)) Selector(instruction, out).run();
  }
}

}  // namespace simile::x64
