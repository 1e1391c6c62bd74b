// Folding of real arithmetic. What rounds is folded only if the program keeps the default mode.
#include <algorithm>
#include <bit>
#include <cmath>

#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

double real_of(const Constant& constant) {
  if (constant.rep == Rep::F64) return std::bit_cast<double>(constant.bits);
  return std::bit_cast<float>(static_cast<std::uint32_t>(constant.bits));
}

// Rounding a double's result to a float is the same as working in floats, for these operations.
Value real_constant(Program& program, Rep rep, double real) {
  if (std::isnan(real)) return kUnknown;  // Its sign and payload are the processor's to choose.
  if (rep == Rep::F64) return program.number(rep, std::bit_cast<std::uint64_t>(real));
  return program.number(rep, std::bit_cast<std::uint32_t>(static_cast<float>(real)));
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

bool depends_on_rounding(Op op) {
  using enum Op;
  return (op >= RealAdd && op <= RealDiv) || op == RealSqrt || op == IntToReal || op == RealResize;
}

Value fold_real(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  using enum Op;
  Program& program = builder.program();
  const Op op = instr.op;
  if (op == RealResize && builder.rep_of(operands[0]) == instr.rep) return operands[0];
  if (!is_constant(operands.back())) return kUnknown;
  if (!is_constant(operands[0])) {
    return op == RealDiv ? divide_by_constant(builder, instr.rep, operands) : kUnknown;
  }
  if (op == IntToReal) {
    return fold_int_to_real(program, instr.rep,
                            as_signed(program.constant(operands[0]).bits, Rep::W64));
  }
  if (program.changes_rounding && depends_on_rounding(op)) return kUnknown;
  const double a = real_of(program.constant(operands[0]));
  const double b = real_of(program.constant(operands.back()));
  if (op == RealEqual) return program.boolean(a == b);
  if (op == RealLess) return program.boolean(a < b);
  if (op == RealLessEqual) return program.boolean(a <= b);
  if (op == RealToInt) {
    if (!(std::abs(a) < 0x1p63)) return kUnknown;
    return program.number(Rep::W64, static_cast<std::uint64_t>(static_cast<std::int64_t>(a)));
  }
  const auto result = [&](double real) { return real_constant(program, instr.rep, real); };
  if (op == RealAdd) return result(a + b);
  if (op == RealSub) return result(a - b);
  if (op == RealMul) return result(a * b);
  if (op == RealDiv) return result(a / b);
  if (op == RealNeg) return result(-a);
  if (op == RealAbs) return result(std::abs(a));
  return result(op == RealSqrt ? std::sqrt(a) : a);
}

}  // namespace simile::ssa
