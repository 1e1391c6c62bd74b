// Folding of real arithmetic. What rounds is folded only if the program keeps the default mode.
#include <cmath>

#include "middle/ssa/fold.h"
#include "support/arithmetic.h"
#include "support/internal_error.h"

namespace simile::ssa {
namespace {

double real_of(const Constant& constant) {
  return arithmetic::real_value(constant.bits, bits_of(constant.rep()));
}

// A NaN is not folded, because the processor chooses its sign and payload.
Value real_of_bits(Program& program, Rep rep, std::uint64_t bits) {
  if (std::isnan(arithmetic::real_value(bits, bits_of(rep)))) return kUnknown;
  return program.number(rep, bits);
}

Value real_constant(Program& program, Rep rep, double real) {
  const std::uint64_t bits = arithmetic::word_of(real);
  return real_of_bits(program, rep,
                      rep == Rep::F64 ? bits : arithmetic::convert<double, float>(bits));
}

arithmetic::RealOperation real_operation_of(Op op) {
  using enum arithmetic::RealOperation;
  switch (op) {
    case Op::RealAdd: return Add;
    case Op::RealSub: return Subtract;
    case Op::RealMul: return Multiply;
    case Op::RealDiv: return Divide;
    case Op::RealNeg: return Negate;
    case Op::RealAbs: return Abs;
    case Op::RealSqrt: return Sqrt;
    case Op::RealEqual: return Equal;
    case Op::RealLess: return Less;
    case Op::RealLessEqual: return LessEqual;
    default: internal_error("fold", "not an instruction on reals of one width");
  }
}

// Dividing by a power of two is multiplying by its exact reciprocal.
Value divide_by_constant(Builder& builder, Rep rep, std::span<const Value> operands) {
  const double divisor = real_of(builder.program().constant(operands[1]));
  int exponent = 0;
  if (std::abs(std::frexp(divisor, &exponent)) != 0.5 || std::abs(exponent) > 100) return kUnknown;
  return builder.binary(Op::RealMul, operands[0],
                        real_constant(builder.program(), rep, 1 / divisor));
}

Value fold_int_to_real(Program& program, Rep rep, std::int64_t integer) {
  const std::int64_t exact_limit = std::int64_t{1} << (rep == Rep::F64 ? 53U : 24U);
  if (integer < -exact_limit || integer > exact_limit) return kUnknown;
  return real_constant(program, rep, static_cast<double>(integer));
}

}  // namespace

Value fold_real(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  using enum Op;
  Program& program = builder.program();
  const Op op = instr.op;
  if (op == RealResize && builder.rep_of(operands[0]) == instr.rep()) return operands[0];
  if (!is_constant(operands.back())) return kUnknown;
  if (!is_constant(operands[0])) {
    return op == RealDiv ? divide_by_constant(builder, instr.rep(), operands) : kUnknown;
  }
  if (op == IntToReal) {
    return fold_int_to_real(program, instr.rep(),
                            as_signed(program.constant(operands[0]).bits, Rep::W64));
  }
  if (!program.ignores_rounding(op)) return kUnknown;
  const Constant a = program.constant(operands[0]);
  if (op == RealResize) return real_constant(program, instr.rep(), real_of(a));
  if (op == RealToInt) {
    if (!(std::abs(real_of(a)) < 0x1p63)) return kUnknown;  // Each processor has its own answer.
    return program.number(Rep::W64,
                          arithmetic::real_to_int<double>(arithmetic::word_of(real_of(a))));
  }
  const std::uint64_t result = arithmetic::evaluate(real_operation_of(op), bits_of(a.rep()), a.bits,
                                                    program.constant(operands.back()).bits);
  return has(op, kCompares) ? program.boolean(result != 0)
                            : real_of_bits(program, instr.rep(), result);
}

}  // namespace simile::ssa
