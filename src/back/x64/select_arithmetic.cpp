// Selection of arithmetic and conversions. A 32-bit operation clears the upper half of its
// register, and so keeps narrow integers zero-extended.
#include <algorithm>
#include <bit>
#include <utility>

#include "back/lir/division.h"
#include "back/x64/selector.h"

namespace simile::x64 {

using enum Mnemonic;
using regalloc::kNoVReg;
using regalloc::set_of;
using regalloc::VReg;
using ssa::Op;
using ssa::Rep;

Selector::Draft Selector::arithmetic(Value value, Mnemonic mnemonic) {
  Value left = operand(value, 0);
  Value right = operand(value, 1);
  if (commutes(mnemonic) && !ssa::is_constant(right) &&
      (ssa::is_constant(left) || (folds_as_memory(left) && !folds_as_memory(right)))) {
    std::swap(left, right);
  }
  const VReg first = in_register(left);
  return binary_draft(mnemonic, size_of(rep_of(left)), first, source(right));
}

VReg Selector::select_checked(Value value, Mnemonic mnemonic) {
  Draft checked = arithmetic(value, mnemonic);
  checked.operation.form = Form::Checked;
  checked.operation.exception = static_cast<lir::Address>(data_.bits_of(program_.overflow));
  return add_with_result(checked, Kind::Integer);
}

std::optional<VReg> Selector::tested_result(Value value, Op test) const {
  if (block_ != tested_.successors[0] && block_ != tested_.successors[1]) return std::nullopt;
  const bool is_same = instr_of(tested_.test).op == test &&
                       std::ranges::equal(body_->operands(tested_.test), body_->operands(value));
  return is_same ? std::optional(tested_.result) : std::nullopt;
}

VReg Selector::select_add(Value value) {
  if (const auto known = tested_result(value, Op::AddOverflows)) return *known;
  for (const unsigned side : {0, 1}) {
    const Value scaled = operand(value, side);
    const Value other = operand(value, 1 - side);
    if (!is_waiting(scaled, Op::ShiftLeft) && !is_waiting(scaled, Op::Mul)) continue;
    std::uint64_t log2 = number(operand(scaled, 1)).value_or(0);
    if (instr_of(scaled).op == Op::Mul)
      log2 = std::has_single_bit(log2) ? std::countr_zero(log2) : 0;
    if (log2 == 0 || log2 > 3) continue;
    const std::uint8_t size = size_of(rep_of(value));
    const std::optional<std::int64_t> constant = small_constant(other, size);
    const Source sum{indexed(kNoReg, kNoReg, static_cast<std::uint8_t>(log2), constant.value_or(0)),
                     constant ? kNoVReg : in_register(other), in_register(operand(scaled, 0))};
    return unary(Lea, size, sum);
  }
  return add_with_result(arithmetic(value, Add), Kind::Integer);
}

VReg Selector::select_sub(Value value) {
  if (const auto known = tested_result(value, Op::SubOverflows)) return *known;
  const std::uint8_t size = size_of(rep_of(value));
  if (number(operand(value, 0)) == 0U) return binary(Neg, size, in_register(operand(value, 1)), {});
  const std::optional<std::int64_t> constant = small_constant(operand(value, 1), size);
  if (constant && fits_int32(-*constant)) {
    return binary(Add, size, in_register(operand(value, 0)), {immediate(-*constant)});
  }
  return add_with_result(arithmetic(value, Sub), Kind::Integer);
}

VReg Selector::select_mul(Value value) {
  if (const auto known = tested_result(value, Op::MulOverflows)) return *known;
  for (const unsigned side : {1, 0}) {
    if (const std::optional<std::uint64_t> factor = number(operand(value, side))) {
      return multiply(in_register(operand(value, 1 - side)), static_cast<std::int64_t>(*factor),
                      size_of(rep_of(value)));
    }
  }
  return add_with_result(arithmetic(value, Imul), Kind::Integer);
}

VReg Selector::multiply(VReg factor, std::int64_t by, std::uint8_t size) {
  const auto bits = static_cast<std::uint64_t>(by);
  if (std::has_single_bit(bits)) return shift(Shl, factor, std::countr_zero(bits), size);
  if (by == 3 || by == 5 || by == 9) {
    const auto log2 = static_cast<std::uint8_t>(std::countr_zero(bits - 1));
    return unary(Lea, size, {indexed(kNoReg, kNoReg, log2, 0), factor, factor});
  }
  if (size == 4) by = static_cast<std::int32_t>(by);
  return binary(Imul, size, factor,
                fits_int32(by) ? Source{immediate(by)} : from(load_number(bits)));
}

VReg Selector::select_bitwise(Value value, Mnemonic mnemonic) {
  if (const auto rotated = mnemonic == And ? std::nullopt : select_rotation(value)) return *rotated;
  const std::optional<std::uint64_t> mask = number(operand(value, 1));
  if (mnemonic == And && mask && *mask <= UINT32_MAX) {  // The upper half needs no operation.
    const VReg masked = in_register(operand(value, 0));
    if (*mask == UINT32_MAX) return unary(Mov, 4, from(masked));
    if (*mask == UINT8_MAX) return unary(Movzx8, 4, from(masked));
    return binary(And, 4, masked, {immediate(static_cast<std::int32_t>(*mask))});
  }
  return add_with_result(arithmetic(value, mnemonic), Kind::Integer);
}

// Two shifts of one value in opposite directions, by counts that add up to its width.
std::optional<VReg> Selector::select_rotation(Value value) {
  Value left = operand(value, 0);
  Value right = operand(value, 1);
  if (is_waiting(right, Op::ShiftLeft)) std::swap(left, right);
  if (!is_waiting(left, Op::ShiftLeft) || !is_waiting(right, Op::ShiftRight) ||
      operand(left, 0) != operand(right, 0)) {
    return std::nullopt;
  }
  const unsigned width = ssa::bits_of(rep_of(value));
  const unsigned count = number(operand(left, 1)).value_or(0) % width;
  if (count + number(operand(right, 1)).value_or(0) % width != width) return std::nullopt;
  return shift(Rol, in_register(operand(left, 0)), count, size_of(rep_of(value)));
}

VReg Selector::select_shift(Value value, Mnemonic mnemonic) {
  const std::uint8_t size = size_of(rep_of(value));
  const VReg shifted = in_register(operand(value, 0));
  if (const std::optional<std::uint64_t> count = number(operand(value, 1))) {
    return shift(mnemonic, shifted, *count % (size * 8U), size);
  }
  Draft by_register =
      draft({Form::Shift, mnemonic, size}, shifted, from(in_register(operand(value, 1))),
            regalloc::kSharesAny | regalloc::kReadsSecondEarly);
  by_register.instr.clobbers = set_of(kRcx);
  by_register.instr.early_register = kRcx;
  return add_with_result(by_register, Kind::Integer);
}

VReg Selector::shift(Mnemonic mnemonic, VReg value, unsigned count, std::uint8_t size) {
  if (count == 0) return value;
  if (mnemonic == Shl && count == 1) return binary(Add, size, value, from(value));
  return binary(mnemonic, size, value, {immediate(count)});
}

VReg Selector::select_division(Value value, bool is_signed, bool wants_remainder) {
  const std::uint8_t size = size_of(rep_of(value));
  const VReg dividend = in_register(operand(value, 0));
  const std::uint64_t bits = number(operand(value, 1)).value_or(0);
  if (bits == 0) {
    return wide(is_signed ? Idiv : Div, size, dividend, in_register(operand(value, 1)),
                wants_remainder ? kRdx : kRax);
  }
  auto divisor = static_cast<std::int64_t>(bits);
  VReg quotient = kNoVReg;
  if (!is_signed) {
    if (wants_remainder && std::has_single_bit(bits) && bits - 1 <= INT32_MAX) {
      return binary(And, 4, dividend, {immediate(divisor - 1)});
    }
    quotient =
        unsigned_quotient(dividend, bits, size * 8U - (is_magnitude(operand(value, 0)) ? 1 : 0));
  } else if (size == 8) {
    quotient = signed_quotient(dividend, divisor);
  } else {
    quotient = signed_quotient(unary(Movsx32, 8, from(dividend)), static_cast<std::int32_t>(bits));
    if (!wants_remainder) quotient = unary(Mov, 4, from(quotient));
  }
  if (!wants_remainder) return quotient;
  return binary(Sub, size, dividend, from(multiply(quotient, divisor, size)));
}

// Whether it is `x xor (x sar 63)`, as flooring division makes it, whose top bit is clear.
bool Selector::is_magnitude(Value value) const {
  if (ssa::is_constant(value) || instr_of(value).op != Op::Xor) return false;
  const auto is_sign_of = [&](Value sign, Value whole) {
    return !ssa::is_constant(sign) && instr_of(sign).op == Op::ShiftRightSigned &&
           operand(sign, 0) == whole && number(operand(sign, 1)) == ssa::bits_of(rep_of(sign)) - 1;
  };
  return is_sign_of(operand(value, 0), operand(value, 1)) ||
         is_sign_of(operand(value, 1), operand(value, 0));
}

VReg Selector::signed_quotient(VReg dividend, std::int64_t divisor) {
  const auto bits = static_cast<std::uint64_t>(divisor);
  const std::uint64_t magnitude = divisor < 0 ? -bits : bits;
  VReg quotient = dividend;
  if (!std::has_single_bit(magnitude)) {
    const lir::Reciprocal reciprocal = lir::signed_reciprocal(magnitude);
    quotient = wide(ImulWide, 8, load_number(reciprocal.multiplier), dividend, kRdx);
    if (reciprocal.is_wide) quotient = binary(Add, 8, quotient, from(dividend));
    quotient = shift(Sar, quotient, reciprocal.shift);
    quotient = binary(Sub, 8, quotient, from(shift(Sar, dividend, 63)));
  } else if (magnitude != 1) {  // A negative dividend is first raised by magnitude - 1.
    const unsigned log2 = std::countr_zero(magnitude);
    const VReg bias = shift(Shr, log2 == 1 ? dividend : shift(Sar, dividend, 63), 64 - log2);
    quotient = shift(Sar, binary(Add, 8, bias, from(dividend)), log2);
  }
  return divisor < 0 ? binary(Neg, 8, quotient, {}) : quotient;
}

VReg Selector::unsigned_quotient(VReg dividend, std::uint64_t divisor, unsigned bits) {
  if (std::has_single_bit(divisor)) return shift(Shr, dividend, std::countr_zero(divisor));
  const lir::Reciprocal reciprocal = lir::unsigned_reciprocal(divisor, bits);
  VReg high = wide(MulWide, 8, load_number(reciprocal.multiplier), dividend, kRdx);
  if (reciprocal.is_wide) {
    high = binary(Add, 8, shift(Shr, binary(Sub, 8, dividend, from(high)), 1), from(high));
  }
  return shift(Shr, high, reciprocal.shift);
}

VReg Selector::wide(Mnemonic mnemonic, std::uint8_t size, VReg first, VReg second, Reg result) {
  Draft operation =
      draft({Form::Wide, mnemonic, size}, first, from(second), regalloc::kReadsFirstEarly);
  operation.instr.clobbers = set_of(kRax) | set_of(kRdx);
  operation.instr.fixed_result = result;
  operation.instr.early_register = kRax;
  return add_with_result(operation, Kind::Integer);
}

VReg Selector::select_resize(Value value) {
  const Value wider = operand(value, 0);
  const unsigned size = lir::bytes_of(rep_of(value));
  if (size >= lir::bytes_of(rep_of(wider))) return in_register(wider);
  return load(register_or_memory(wider), size, rep_of(value));
}

VReg Selector::select_sign_extend(Value value) {
  const Value narrow = operand(value, 0);
  const Rep rep = rep_of(narrow);
  if (rep == rep_of(value)) return in_register(narrow);
  const bool folds = is_waiting_load(narrow) && loaded_size(narrow) == lir::bytes_of(rep);
  Mnemonic mnemonic = Movsx32;
  if (rep != Rep::W32) mnemonic = rep == Rep::W8 ? Movsx8 : Movsx16;
  return unary(mnemonic, size_of(rep_of(value)),
               folds ? address_of(narrow) : from(in_register(narrow)));
}

// An immediate may go by either kind of register: the collector neither follows nor changes it.
VReg Selector::select_bitcast(Value value) {
  const Rep rep = rep_of(value);
  const VReg bits = in_register(operand(value, 0));
  if (is_real(rep) == is_real(rep_of(operand(value, 0)))) return bits;
  Draft cast = draft({Form::Unary, is_real(rep) ? BitsToReal : RealToBits, size_of(rep)}, kNoVReg,
                     from(bits), 0);
  cast.instr.traits = 0;  // RealToBits cannot read a slot.
  return add_with_result(cast, kind_of(rep));
}

VReg Selector::select_sign_bit(Value value, Mnemonic mnemonic) {
  const std::uint64_t sign = std::uint64_t{1} << (ssa::bits_of(rep_of(value)) - 1);
  const Source mask{absolute(data_.literal(mnemonic == Xorps ? sign : sign - 1))};
  return binary(mnemonic, 8, in_register(operand(value, 0)), mask);
}

}  // namespace simile::x64
