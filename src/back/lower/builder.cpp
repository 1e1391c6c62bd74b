#include "back/lower/builder.h"

#include <bit>

namespace simile::lower {

Draft::Draft(lir::Instruction instruction, Source first, Source second, regalloc::Traits traits)
    : instruction(instruction), registers{.traits = traits} {
  this->instruction.first = first.operand;
  this->instruction.second = second.operand;
  if (this->instruction.is_first_flexible()) std::swap(first, second);
  registers.operands = {first.base, second.base, second.index};
}

VReg Builder::add(const Draft& draft) {
  lir::Instruction& instruction = function.instructions.emplace_back(draft.instruction);
  regalloc::Instr& registers = function.flow.instrs.emplace_back(draft.registers);
  instruction.position = position;
  if (level_of(instruction.op) != lir::Level::Primitive) return registers.result;
  if (instruction.flexible().is_register(kNoReg)) registers.traits |= regalloc::kSecondInSlot;
  if (registers.result != kNoVReg) target_.constrain(instruction, registers);
  return registers.result;
}

VReg Builder::add_with_result(Draft draft, Kind kind) {
  draft.registers.result = new_vreg(kind);
  return add(draft);
}

VReg Builder::unary(Lir op, unsigned size, Source second, Kind kind) {
  return add_with_result(Draft({op, static_cast<std::uint8_t>(size)}, {}, second), kind);
}

VReg Builder::binary(Lir op, unsigned size, VReg first, Source second) {
  const Kind kind = function.flow.kinds[first] == Kind::Real ? Kind::Real : Kind::Integer;
  return add_with_result(Draft({op, static_cast<std::uint8_t>(size)}, from(first), second), kind);
}

VReg Builder::load_number(std::uint64_t bits) {
  return unary(Lir::Move, kWord, {immediate(static_cast<std::int64_t>(bits))});
}

Source Builder::number(std::int64_t value) {
  if (lir::fits_int32(value)) return {immediate(value)};
  return from(load_number(static_cast<std::uint64_t>(value)));
}

VReg Builder::shift(Lir op, VReg value, unsigned count, unsigned size) {
  if (count == 0) return value;
  if (op == Lir::ShiftLeft && count == 1) return binary(Lir::Add, size, value, from(value));
  return binary(op, size, value, {immediate(count)});
}

VReg Builder::multiply(VReg factor, std::int64_t by, unsigned size) {
  const auto bits = static_cast<std::uint64_t>(by);
  if (size == 4) by = static_cast<std::int32_t>(by);
  if (std::has_single_bit(bits)) return shift(Lir::ShiftLeft, factor, std::countr_zero(bits), size);
  if (by == 3 || by == 5 || by == 9) {
    const auto log2 = static_cast<std::uint8_t>(std::countr_zero(bits - 1));
    return unary(Lir::AddressOf, size, {lir::indexed(kNoReg, kNoReg, log2, 0), factor, factor});
  }
  return binary(Lir::Mul, size, factor, number(by));
}

void Builder::store(Source address, VReg value, unsigned size) {
  add(Draft({Lir::Store, static_cast<std::uint8_t>(size)}, from(value), address));
}

void Builder::store_number(Source address, std::uint64_t bits, unsigned size) {
  const auto value = static_cast<std::int64_t>(bits);
  const Source stored = size == kWord ? number(value) : Source{immediate(value)};
  add(Draft({Lir::Store, static_cast<std::uint8_t>(size)}, stored, address));
}

VReg Builder::constant_argument(Operand constant) {
  function.constants.push_back(constant);
  return id_at<VReg>((function.constants.size() - 1) | regalloc::kConstantBit);
}

void Builder::add_transfer(Draft& draft, VReg value, lir::Reg to) {
  std::vector<regalloc::Transfer>& pool = function.flow.transfer_pool;
  if (draft.registers.transfer_count++ == 0) {
    draft.registers.first_transfer = static_cast<std::uint32_t>(pool.size());
  }
  pool.push_back({value, to});
}

}  // namespace simile::lower
