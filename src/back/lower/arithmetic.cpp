// Arithmetic and conversions. An operation of 32 bits clears the upper half of its register, and so
// keeps narrow integers zero-extended.
#include <algorithm>
#include <bit>
#include <utility>

#include "back/lower/context.h"
#include "back/lower/division.h"

namespace simile::lower {
namespace {

std::optional<VReg> tested_result(const Context& cx, Value value, Op test) {
  const OverflowTest& tested = cx.tested;
  if (cx.block != tested.successors[0] && cx.block != tested.successors[1]) return std::nullopt;
  const bool is_same = cx.instr_of(tested.test).op == test &&
                       std::ranges::equal(cx.body->operands(tested.test), cx.body->operands(value));
  return is_same ? std::optional(tested.result) : std::nullopt;
}

// Two shifts of one value in opposite directions, by counts that add up to its width.
std::optional<VReg> lower_rotation(Context& cx, Value value) {
  Value left = cx.operand(value, 0);
  Value right = cx.operand(value, 1);
  if (cx.is_waiting(right, Op::ShiftLeft)) std::swap(left, right);
  if (!cx.is_waiting(left, Op::ShiftLeft) || !cx.is_waiting(right, Op::ShiftRight) ||
      cx.operand(left, 0) != cx.operand(right, 0)) {
    return std::nullopt;
  }
  const unsigned width = ssa::bits_of(cx.rep_of(value));
  const unsigned count = cx.number(cx.operand(left, 1)).value_or(0) % width;
  if (count + cx.number(cx.operand(right, 1)).value_or(0) % width != width) return std::nullopt;
  return cx.out.shift(Lir::RotateLeft, in_register(cx, cx.operand(left, 0)), count,
                      cx.size_of(value));
}

// Whether it is `x xor (x sar 63)`, as flooring division makes it, whose top bit is clear.
bool is_magnitude(const Context& cx, Value value) {
  if (ssa::is_constant(value) || cx.instr_of(value).op != Op::Xor) return false;
  const auto is_sign_of = [&](Value sign, Value whole) {
    return !ssa::is_constant(sign) && cx.instr_of(sign).op == Op::ShiftRightSigned &&
           cx.operand(sign, 0) == whole &&
           cx.number(cx.operand(sign, 1)) == ssa::bits_of(cx.rep_of(sign)) - 1;
  };
  return is_sign_of(cx.operand(value, 0), cx.operand(value, 1)) ||
         is_sign_of(cx.operand(value, 1), cx.operand(value, 0));
}

// At most how many of its low bits can be set.
unsigned significant_bits(const Context& cx, Value value, int depth = 3) {
  if (const std::optional<std::uint64_t> number = cx.number(value)) return std::bit_width(*number);
  const unsigned all = ssa::bits_of(cx.rep_of(value));
  if (depth == 0 || ssa::is_constant(value)) return all;
  const auto in_operand = [&](std::size_t i) {
    return significant_bits(cx, cx.operand(value, i), depth - 1);
  };
  const Op op = cx.instr_of(value).op;
  if (op == Op::And) return std::min(in_operand(0), in_operand(1));
  if (op == Op::Resize) return std::min(all, in_operand(0));
  if (op == Op::UnsignedRem) return in_operand(1);
  if (op == Op::ShiftRight || (op == Op::ShiftRightSigned && in_operand(0) < all)) {
    const auto count = static_cast<unsigned>(cx.number(cx.operand(value, 1)).value_or(0) % all);
    return std::max(in_operand(0), count) - count;
  }
  return is_magnitude(cx, value) ? all - 1 : all;
}

VReg sign_extend(Builder& out, Source narrow, unsigned from_size, std::uint8_t size) {
  const auto detail = static_cast<std::uint8_t>(from_size);
  return out.add_with_result(
      Draft({.op = Lir::SignExtend, .size = size, .detail = detail}, {}, narrow));
}

}  // namespace

Draft arithmetic(Context& cx, Value value, Lir op) {
  Value left = cx.operand(value, 0);
  Value right = cx.operand(value, 1);
  if (commutes(op) && !ssa::is_constant(right) &&
      (ssa::is_constant(left) || (folds_as_memory(cx, left) && !folds_as_memory(cx, right)))) {
    std::swap(left, right);
  }
  const VReg first = in_register(cx, left);
  return Draft({op, cx.size_of(left)}, from(first), any_source(cx, right));
}

VReg lower_checked(Context& cx, Value value, Lir op) {
  Draft checked = arithmetic(cx, value, op);
  checked.instruction.use = lir::Use::Check;
  checked.instruction.condition = lir::Condition::NoOverflow;
  checked.instruction.target = lir::Symbol::object(cx.program.overflow);
  return cx.out.add_with_result(checked);
}

VReg lower_add(Context& cx, Value value) {
  if (const auto known = tested_result(cx, value, Op::AddOverflows)) return *known;
  for (const unsigned side : {0, 1}) {
    const Value scaled = cx.operand(value, side);
    const Value other = cx.operand(value, 1 - side);
    if (!cx.is_waiting(scaled, Op::ShiftLeft) && !cx.is_waiting(scaled, Op::Mul)) continue;
    std::uint64_t log2 = cx.number(cx.operand(scaled, 1)).value_or(0);
    if (cx.instr_of(scaled).op == Op::Mul) {
      log2 = std::has_single_bit(log2) ? std::countr_zero(log2) : 0;
    }
    if (log2 == 0 || log2 > 3) continue;
    const std::optional<std::int64_t> constant = small_constant(cx, other, cx.size_of(value));
    const Source sum{
        lir::indexed(kNoReg, kNoReg, static_cast<std::uint8_t>(log2), constant.value_or(0)),
        constant ? kNoVReg : in_register(cx, other), in_register(cx, cx.operand(scaled, 0))};
    return cx.out.unary(Lir::AddressOf, cx.size_of(value), sum);
  }
  return cx.out.add_with_result(arithmetic(cx, value, Lir::Add));
}

VReg lower_sub(Context& cx, Value value) {
  if (const auto known = tested_result(cx, value, Op::SubOverflows)) return *known;
  const std::uint8_t size = cx.size_of(value);
  const Value left = cx.operand(value, 0);
  const Value right = cx.operand(value, 1);
  if (cx.number(left) == 0U) return cx.out.binary(Lir::Negate, size, in_register(cx, right));
  const std::optional<std::int64_t> constant = small_constant(cx, right, size);
  if (constant && lir::fits_int32(-*constant)) {
    return cx.out.binary(Lir::Add, size, in_register(cx, left), {immediate(-*constant)});
  }
  return cx.out.add_with_result(arithmetic(cx, value, Lir::Sub));
}

VReg lower_mul(Context& cx, Value value) {
  if (const auto known = tested_result(cx, value, Op::MulOverflows)) return *known;
  for (const unsigned side : {1, 0}) {
    if (const std::optional<std::uint64_t> factor = cx.number(cx.operand(value, side))) {
      return cx.out.multiply(in_register(cx, cx.operand(value, 1 - side)),
                             static_cast<std::int64_t>(*factor), cx.size_of(value));
    }
  }
  return cx.out.add_with_result(arithmetic(cx, value, Lir::Mul));
}

VReg lower_bitwise(Context& cx, Value value, Lir op) {
  if (const auto rotated = op == Lir::And ? std::nullopt : lower_rotation(cx, value))
    return *rotated;
  const std::optional<std::uint64_t> mask = cx.number(cx.operand(value, 1));
  if (op == Lir::And && mask && *mask <= UINT32_MAX) {  // The upper half needs no operation.
    const VReg masked = in_register(cx, cx.operand(value, 0));
    if (*mask == UINT32_MAX) return cx.out.unary(Lir::Move, 4, from(masked));
    if (*mask == UINT8_MAX) return cx.out.unary(Lir::Move, 1, from(masked));
    return cx.out.binary(Lir::And, 4, masked, {immediate(static_cast<std::int32_t>(*mask))});
  }
  return cx.out.add_with_result(arithmetic(cx, value, op));
}

VReg lower_shift(Context& cx, Value value, Lir op) {
  const std::uint8_t size = cx.size_of(value);
  const VReg shifted = in_register(cx, cx.operand(value, 0));
  if (const std::optional<std::uint64_t> count = cx.number(cx.operand(value, 1))) {
    return cx.out.shift(op, shifted, *count % (size * 8U), size);
  }
  return cx.out.binary(op, size, shifted, from(in_register(cx, cx.operand(value, 1))));
}

VReg lower_division(Context& cx, Value value, Lir op) {
  Builder& out = cx.out;
  const std::uint8_t size = cx.size_of(value);
  const VReg dividend = in_register(cx, cx.operand(value, 0));
  const std::uint64_t bits = cx.number(cx.operand(value, 1)).value_or(0);
  if (bits == 0) return out.binary(op, size, dividend, from(in_register(cx, cx.operand(value, 1))));

  const auto divisor = static_cast<std::int64_t>(bits);
  const bool wants_remainder = op == Lir::SignedRem || op == Lir::UnsignedRem;
  VReg quotient = kNoVReg;
  if (op == Lir::UnsignedQuot || op == Lir::UnsignedRem) {
    if (wants_remainder && std::has_single_bit(bits) && bits - 1 <= INT32_MAX) {
      return out.binary(Lir::And, 4, dividend, {immediate(divisor - 1)});
    }
    quotient = unsigned_quotient(out, dividend, bits, significant_bits(cx, cx.operand(value, 0)));
  } else if (size == kWord) {
    quotient = signed_quotient(out, dividend, divisor);
  } else {
    quotient = signed_quotient(out, sign_extend(out, from(dividend), 4, kWord),
                               static_cast<std::int32_t>(bits));
    if (!wants_remainder) quotient = out.unary(Lir::Move, 4, from(quotient));
  }
  if (!wants_remainder) return quotient;
  return out.binary(Lir::Sub, size, dividend, from(out.multiply(quotient, divisor, size)));
}

VReg lower_resize(Context& cx, Value value) {
  const Value wider = cx.operand(value, 0);
  const unsigned size = lir::bytes_of(cx.rep_of(value));
  if (size >= lir::bytes_of(cx.rep_of(wider))) return in_register(cx, wider);
  return cx.out.unary(Lir::Move, size, register_or_memory(cx, wider));
}

VReg lower_sign_extend(Context& cx, Value value) {
  const Value narrow = cx.operand(value, 0);
  if (cx.rep_of(narrow) == cx.rep_of(value)) return in_register(cx, narrow);
  const unsigned size = lir::bytes_of(cx.rep_of(narrow));
  const bool folds = cx.is_waiting_load(narrow) && loaded_size(cx, narrow) == size;
  return sign_extend(cx.out, folds ? address_of(cx, narrow) : from(in_register(cx, narrow)), size,
                     cx.size_of(value));
}

// An immediate may go by either kind of register: the collector neither follows nor changes it.
VReg lower_bitcast(Context& cx, Value value) {
  const Rep rep = cx.rep_of(value);
  const VReg bits = in_register(cx, cx.operand(value, 0));
  if (is_real(rep) == is_real(cx.rep_of(cx.operand(value, 0)))) return bits;
  return cx.out.unary(Lir::Move, cx.size_of(value), from(bits), kind_of(rep));
}

}  // namespace simile::lower
