// Folding of integer arithmetic, comparisons and changes of width.
#include <bit>
#include <optional>

#include "abi/object.h"
#include "middle/ssa/fold.h"
#include "support/arithmetic.h"
#include "support/internal_error.h"

namespace simile::ssa {
namespace {

constexpr std::uint64_t all_ones(Rep rep) { return UINT64_MAX >> (64 - bits_of(rep)); }

// What a binary instruction gives on two constants. Nothing, for a division by zero.
std::optional<arithmetic::Exact> evaluate(Op op, Rep rep, std::uint64_t a, std::uint64_t b) {
  using enum arithmetic::IntegerOperation;
  const auto with_sign = [&](arithmetic::IntegerOperation operation, bool is_signed) {
    return arithmetic::evaluate(operation, {bits_of(rep), is_signed}, a, b);
  };
  switch (op) {
    case Op::Add:
    case Op::AddChecked:
    case Op::AddOverflows: return with_sign(Add, true);
    case Op::Sub:
    case Op::SubChecked:
    case Op::SubOverflows: return with_sign(Subtract, true);
    case Op::Mul:
    case Op::MulChecked:
    case Op::MulOverflows: return with_sign(Multiply, true);
    case Op::SignedQuot: return with_sign(Quot, true);
    case Op::SignedRem: return with_sign(Rem, true);
    case Op::UnsignedQuot: return with_sign(Quot, false);
    case Op::UnsignedRem: return with_sign(Rem, false);
    case Op::And: return with_sign(And, false);
    case Op::Or: return with_sign(Or, false);
    case Op::Xor: return with_sign(Xor, false);
    case Op::ShiftLeft: return with_sign(ShiftLeft, false);
    case Op::ShiftRight: return with_sign(ShiftRight, false);
    case Op::ShiftRightSigned: return with_sign(ShiftRight, true);
    case Op::Equal: return with_sign(Equal, false);
    case Op::Less: return with_sign(Less, true);
    case Op::Below: return with_sign(Less, false);
    default: internal_error("fold", "not an instruction on two integers");
  }
}

class IntegerFolder {
 public:
  IntegerFolder(Builder& builder, const Instr& instr, std::span<const Value> operands)
      : builder_(builder),
        program_(builder.program()),
        op_(instr.op),
        type_(instr.type),
        result_(instr.rep()),
        rep_(builder.rep_of(operands[0])),
        left_(operands[0]),
        right_(operands.back()) {}

  Value conversion() const {
    if (is_constant(left_)) {
      const Constant& constant = program_.constant(left_);
      if (constant.kind != ConstantKind::Bits) return kUnknown;
      const bool extends = op_ == Op::SignExtend;
      return result(extends ? static_cast<std::uint64_t>(as_signed(constant.bits, rep_))
                            : constant.bits);
    }
    if (rep_ == result_) return left_;
    const Op inner = op_of(left_);
    if (inner != Op::Resize && inner != Op::SignExtend && inner != Op::Bitcast) return kUnknown;
    const Value source = operand(left_, 0);
    const Rep from = builder_.rep_of(source);
    if (op_ == Op::Bitcast || inner == Op::Bitcast) {
      return op_ == inner && program_.classes.fits(builder_.type_of(source), type_) ? source
                                                                                    : kUnknown;
    }
    const bool widened = bits_of(from) < bits_of(rep_);
    if (bits_of(result_) <= std::min(bits_of(from), bits_of(rep_))) {
      return builder_.emit(Op::Resize, result_, {source});
    }
    if (widened && (inner == Op::Resize || op_ == Op::SignExtend)) {
      return builder_.emit(inner, result_, {source});
    }
    return kUnknown;
  }

  Value binary() const {
    if (is_constant(right_)) {
      const std::uint64_t right = bits(right_);
      return is_constant(left_) ? of_constants(bits(left_), right) : with_constant(right);
    }
    if (const Value count = unmasked_count(); count != kUnknown)
      return builder_.emit(op_, result_, {left_, count});
    if (left_ != right_) return kUnknown;
    using enum Op;
    if (op_ == Equal) return result(1);
    if (op_ == Less || op_ == Below || op_ == Sub || op_ == SubChecked || op_ == Xor)
      return result(0);
    return op_ == And || op_ == Or ? left_ : kUnknown;
  }

 private:
  std::uint64_t bits(Value value) const { return program_.constant(value).bits; }
  Value result(std::uint64_t bits) const { return program_.number(result_, bits); }
  Op op_of(Value value) const { return builder_.body().instrs[value].op; }
  Value operand(Value value, std::size_t i) const { return builder_.body().operands(value)[i]; }
  Value rewrite(Op op, Value left, std::uint64_t right) const {
    return builder_.emit(op, result_, {left, program_.number(builder_.rep_of(left), right)});
  }

  bool is_shift() const {
    return op_ == Op::ShiftLeft || op_ == Op::ShiftRight || op_ == Op::ShiftRightSigned;
  }

  // A shift takes its count modulo the width, and so needs no mask that does that.
  Value unmasked_count() const {
    if (!is_shift() || op_of(right_) != Op::And || !is_constant(operand(right_, 1)))
      return kUnknown;
    return (~bits(operand(right_, 1)) & (bits_of(rep_) - 1)) == 0 ? operand(right_, 0) : kUnknown;
  }

  Value of_constants(std::uint64_t left, std::uint64_t right) const {
    const std::optional<arithmetic::Exact> exact = evaluate(op_, rep_, left, right);
    if (!exact) {  // The division's guard keeps it from running.
      builder_.unreachable();
      return result(0);
    }
    if (is_overflow_test(op_)) return result(exact->overflows ? 1 : 0);
    if (exact->overflows && has(op_, kRaises)) builder_.raise(program_.overflow);
    return result(exact->value);
  }

  Value with_constant(std::uint64_t right) const {
    using enum Op;
    if (op_ == Equal || op_ == Less || op_ == Below) return comparison(right);
    const bool multiplies = op_ == Mul || op_ == MulChecked;
    if (is_overflow_test(op_)) {
      return right == 0 || (right == 1 && op_ == MulOverflows) ? result(0) : kUnknown;
    }
    if (is_division(op_)) return division(right);
    if (is_shift() && right >= bits_of(rep_)) return rewrite(op_, left_, right % bits_of(rep_));
    if (right == 0) return multiplies || op_ == And ? result(0) : left_;
    if (right == 1 && multiplies) return left_;
    if (op_ == And && (largest(left_) & ~right) == 0 && std::has_single_bit(largest(left_) + 1)) {
      return left_;
    }
    if (op_ == And && right == all_ones(rep_)) return left_;
    if (op_ == Sub) return rewrite(Add, left_, 0 - right);
    if (op_ == Mul && std::has_single_bit(right)) {
      return rewrite(ShiftLeft, left_, std::countr_zero(right));
    }
    if (op_ == AddChecked && op_of(left_) == AddChecked && is_constant(operand(left_, 1))) {
      const std::uint64_t inner = bits(operand(left_, 1));
      const arithmetic::Exact sum = evaluate(Add, rep_, inner, right).value();
      if (!sum.overflows && as_signed(inner, rep_) > 0 && as_signed(right, rep_) > 0)
        return rewrite(op_, operand(left_, 0), sum.value);
    }
    const bool associates = op_ == Add || op_ == And || op_ == Or || op_ == Xor;
    if (associates && op_of(left_) == op_ && is_constant(operand(left_, 1))) {
      const std::uint64_t inner = bits(operand(left_, 1));
      return rewrite(op_, operand(left_, 0), evaluate(op_, rep_, inner, right).value().value);
    }
    return kUnknown;
  }

  Value division(std::uint64_t divisor) const {
    const bool is_quotient = op_ == Op::SignedQuot || op_ == Op::UnsignedQuot;
    if (divisor == 0) builder_.unreachable();
    if (divisor == 1) return is_quotient ? left_ : result(0);
    if (!std::has_single_bit(divisor)) return kUnknown;
    if (op_ == Op::UnsignedQuot) return rewrite(Op::ShiftRight, left_, std::countr_zero(divisor));
    return op_ == Op::UnsignedRem ? rewrite(Op::And, left_, divisor - 1) : kUnknown;
  }

  Value comparison(std::uint64_t right) const {
    const std::uint64_t most = largest(left_);
    if (op_ == Op::Below) return right == 0 ? result(0) : most < right ? result(1) : kUnknown;
    if (op_ == Op::Less) {
      if (as_signed(most, rep_) < 0) return kUnknown;
      const std::int64_t limit = as_signed(right, rep_);
      return limit <= 0 ? result(0) : most < right ? result(1) : kUnknown;
    }
    if (most < right) return result(0);
    if (most == 1 && rep_ == Rep::W8) return right == 1 ? left_ : builder_.negation(left_);
    if (op_of(left_) == Op::Resize && bits_of(builder_.rep_of(operand(left_, 0))) < bits_of(rep_)) {
      return rewrite(Op::Equal, operand(left_, 0), right);
    }
    return kUnknown;
  }

  // A bound on the value, read as unsigned, from its own instruction.
  std::uint64_t largest(Value value) const {
    const Op op = op_of(value);
    const std::uint64_t any = all_ones(rep_);
    if (has(op, kCompares)) return 1;
    if (op == Op::Length) return abi::kMaxSequenceLength;
    if (op == Op::Resize) return std::min(any, all_ones(builder_.rep_of(operand(value, 0))));
    if (op != Op::And && op != Op::ShiftRight && op != Op::UnsignedRem) return any;
    if (!is_constant(operand(value, 1))) return any;
    const std::uint64_t right = bits(operand(value, 1));
    return op == Op::And          ? right
           : op == Op::ShiftRight ? any >> (right % bits_of(rep_))
                                  : right - 1;
  }

  Builder& builder_;
  Program& program_;
  Op op_;
  Type type_;
  Rep result_;
  Rep rep_;
  Value left_;
  Value right_;
};

}  // namespace

Value fold_integer(Builder& builder, Instr& instr, std::span<Value> operands) {
  if (operands.size() == 1) return IntegerFolder(builder, instr, operands).conversion();
  if (has(instr.op, kCommutes) && is_constant(operands[0])) std::swap(operands[0], operands[1]);
  return IntegerFolder(builder, instr, operands).binary();
}

}  // namespace simile::ssa
