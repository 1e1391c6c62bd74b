#include "middle/mono/integers.h"

#include <bit>

#include "support/internal_error.h"

namespace simile::mono {

Integers::Integers(Emitter& emitter, Type type)
    : emitter_(emitter),
      code_(emitter.code()),
      bits_(emitter.types.name(type).bits),
      is_signed_(emitter.types.is(type, core::TyNameKind::Int)),
      is_native_(bits_ == 32 || bits_ == 64),
      rep_(emitter.types.rep(type)) {}

Value Integers::widen(Value value, bool with_sign) {
  if (with_sign && bits_ == bits_of(rep_)) return code_.emit(Op::SignExtend, Rep::W64, {value});
  const Value wide = code_.emit(Op::Resize, Rep::W64, {value});
  if (!with_sign) return wide;
  const Value unused = like(wide, 64 - bits_);
  return code_.binary(Op::ShiftRightSigned, code_.binary(Op::ShiftLeft, wide, unused), unused);
}

Value Integers::cut(Value wide) {
  const Value held = code_.emit(Op::Resize, rep_, {wide});
  return code_.binary(Op::And, held, like(held, UINT64_MAX >> (64 - bits_)));
}

Value Integers::cut_checked(Value wide, bool wide_is_signed) {
  const Value overflow = emitter_.failures.overflow;
  const Value narrow = cut(wide);
  if (is_signed_ && wide_is_signed) {
    check(code_.test(Op::Equal, widen(narrow, true), wide), overflow);
  } else if (bits_ < 64) {
    check(
        code_.test(Op::Below, wide, like(wide, std::uint64_t{1} << (bits_ - (is_signed_ ? 1 : 0)))),
        overflow);
  } else if (is_signed_ != wide_is_signed) {
    check(code_.negation(code_.test(Op::Less, wide, like(wide, 0))), overflow);
  }
  return narrow;
}

Value Integers::result(Value worked, bool is_checked) {
  if (is_native_) return worked;
  return is_checked ? cut_checked(worked, true) : cut(worked);
}

// All ones if it is negative, and otherwise zero.
Value Integers::sign_of(Value value) {
  return code_.binary(Op::ShiftRightSigned, value, like(value, bits_of(code_.rep_of(value)) - 1));
}

Value Integers::less(Value left, Value right) {
  if (!is_signed_) return code_.test(Op::Below, left, right);
  const Value wide_left = working(left, true);
  return code_.test(Op::Less, wide_left, working(right, true));
}

Value Integers::add_like(Op wrapping, Op checked, Value left, Value right) {
  const bool is_checked = is_signed_ && checked != wrapping && !wraps();
  left = working(left, is_checked);
  right = working(right, is_checked);
  return result(code_.binary(is_checked && is_native_ ? checked : wrapping, left, right),
                is_checked);
}

Value Integers::divide(Prim prim, Value left, Value right) {
  left = working(left, is_signed_);
  right = working(right, is_signed_);
  const bool is_quotient = prim == Prim::Div || prim == Prim::Quot;
  const Value zero = like(right, 0);
  if (!is_signed_) {
    check(code_.negation(code_.test(Op::Equal, right, zero)), emitter_.failures.div);
    return result(code_.binary(is_quotient ? Op::UnsignedQuot : Op::UnsignedRem, left, right),
                  false);
  }
  const Value worked = emitter_.choose(
      code_.test(Op::Less, zero, right), code_.rep_of(left),
      [&] { return divide_by_positive(prim, left, right); },
      [&] { return divide_by_other(prim, left, right); });
  return result(worked, is_quotient && !wraps());
}

Value Integers::divide_by_positive(Prim prim, Value left, Value right) {
  if (prim == Prim::Quot) return code_.binary(Op::SignedQuot, left, right);
  if (prim == Prim::Rem) return code_.binary(Op::SignedRem, left, right);
  const std::uint64_t known = is_constant(right) ? emitter_.program.constant(right).bits : 0;
  if (std::has_single_bit(known)) {
    if (prim == Prim::Mod) return code_.binary(Op::And, left, like(left, known - 1));
    return code_.binary(Op::ShiftRightSigned, left, like(left, std::countr_zero(known)));
  }
  // For a negative a, floor(a / b) = ~(~a / b), and a mod b = ~(~a mod b) + b.
  const Value sign = sign_of(left);
  const Value magnitude = code_.binary(Op::Xor, left, sign);
  const Value unsigned_result =
      code_.binary(prim == Prim::Div ? Op::UnsignedQuot : Op::UnsignedRem, magnitude, right);
  const Value flipped = code_.binary(Op::Xor, unsigned_result, sign);
  if (prim == Prim::Div) return flipped;
  return code_.binary(Op::Add, flipped, code_.binary(Op::And, right, sign));
}

Value Integers::divide_by_other(Prim prim, Value left, Value right) {
  code_.emit(Op::Rare, Rep::Void, {});
  const Rep rep = code_.rep_of(left);
  const Value zero = like(right, 0);
  const bool is_quotient = prim == Prim::Div || prim == Prim::Quot;
  check(code_.negation(code_.test(Op::Equal, right, zero)), emitter_.failures.div);
  const auto by_minus_one = [&] {
    return is_quotient ? code_.binary(wraps() ? Op::Sub : Op::SubChecked, zero, left) : zero;
  };
  const auto by_less = [&] {
    if (prim == Prim::Quot) return code_.binary(Op::SignedQuot, left, right);
    const Value remainder = code_.binary(Op::SignedRem, left, right);
    if (prim == Prim::Rem) return remainder;
    // The divisor is negative, so a positive remainder means that truncation rounded up.
    const Value adjust = sign_of(code_.binary(Op::Sub, zero, remainder));
    if (prim == Prim::Mod)
      return code_.binary(Op::Add, remainder, code_.binary(Op::And, right, adjust));
    return code_.binary(Op::Add, code_.binary(Op::SignedQuot, left, right), adjust);
  };
  return emitter_.choose(code_.test(Op::Equal, right, like(right, UINT64_MAX)), rep, by_minus_one,
                         by_less);
}

// The machine takes a count modulo the width; a mask gives larger counts their meaning.
Value Integers::shift(Op op, Value value, Value count) {
  value = working(value, op == Op::ShiftRightSigned);
  const Rep rep = code_.rep_of(value);
  const Value fits = code_.test(Op::Below, count, like(count, bits_of(rep)));
  const Value one_if_fits = code_.emit(Op::Resize, rep, {fits});
  if (op == Op::ShiftRightSigned) {
    const Value excess = code_.binary(Op::Sub, one_if_fits, like(value, 1));
    count = code_.binary(Op::Or, code_.emit(Op::Resize, rep, {count}), excess);
    return result(code_.binary(op, value, count), false);
  }
  const Value mask = code_.binary(Op::Sub, like(value, 0), one_if_fits);
  return result(code_.binary(Op::And, code_.binary(op, value, count), mask), false);
}

Value Integers::arithmetic(Prim prim, std::span<const Value> operands) {
  using enum Prim;
  const Value left = operands[0];
  const Value right = operands.back();
  const auto negate = [&] { return add_like(Op::Sub, Op::SubChecked, like(left, 0), left); };
  if (prim == Add) return add_like(Op::Add, Op::AddChecked, left, right);
  if (prim == Subtract) return add_like(Op::Sub, Op::SubChecked, left, right);
  if (prim == Multiply) return add_like(Op::Mul, Op::MulChecked, left, right);
  if (prim == AddWrapping) return add_like(Op::Add, Op::Add, left, right);
  if (prim == SubtractWrapping) return add_like(Op::Sub, Op::Sub, left, right);
  if (prim == MultiplyWrapping) return add_like(Op::Mul, Op::Mul, left, right);
  if (prim == Negate) return negate();
  if (prim == Abs)
    return emitter_.choose(less(left, like(left, 0)), rep_, negate, [&] { return left; });
  if (prim == Div || prim == Mod || prim == Quot || prim == Rem) return divide(prim, left, right);
  if (prim == And) return code_.binary(Op::And, left, right);
  if (prim == Or) return code_.binary(Op::Or, left, right);
  if (prim == Xor) return code_.binary(Op::Xor, left, right);
  if (prim == Not) return code_.binary(Op::Xor, left, like(left, UINT64_MAX >> (64 - bits_)));
  if (prim == ShiftLeft) return shift(Op::ShiftLeft, left, right);
  if (prim == ShiftRight) return shift(Op::ShiftRight, left, right);
  if (prim == ShiftRightSigned) return shift(Op::ShiftRightSigned, left, right);
  internal_error("mono", std::string(name_of(prim)) + " is not an operation on integers");
}

}  // namespace simile::mono
