#include "apps/step/arithmetic.h"

#include <algorithm>
#include <cmath>
#include <compare>

#include "apps/step/intinf.h"
#include "support/internal_error.h"

namespace simile::step {
namespace {

bool keeps_number(Prim prim) { return prim == Prim::Convert || prim == Prim::Narrow; }

using Kind = ScalarType::Kind;
// Holds every int and word, and every sum or quotient of two.
__extension__ using Wide = __int128;

Wide widen(const Value& value) {
  return value.type.kind == Kind::Int ? Wide{value.integer()} : Wide{value.bits};
}

Value exactly(ScalarType type, Wide number) {
  const Value value = Value::scalar(type, static_cast<std::uint64_t>(number));
  if (widen(value) != number) throw Fault::Overflow;
  return value;
}

Value as_signed(const Value& value) {
  return Value::scalar({Kind::Int, value.type.bits}, value.bits);
}

template <class Number>
Number divide(Prim prim, const Number& left, const Number& right) {
  if (right == 0) throw Fault::Div;
  Number quotient = left / right;
  Number remainder = left % right;
  if ((prim == Prim::Div || prim == Prim::Mod) && remainder != 0 &&
      (remainder < 0) != (right < 0)) {
    quotient -= 1;
    remainder += right;
  }
  return prim == Prim::Div || prim == Prim::Quot ? quotient : remainder;
}

// The operations that mean the same on every integral type, before any cutting to a width.
template <class Number>
Number exact_arithmetic(Prim prim, const Number& left, const Number& right) {
  using enum Prim;
  switch (prim) {
    case Add:
    case AddWrapping: return left + right;
    case Subtract:
    case SubtractWrapping: return left - right;
    case Multiply:
    case MultiplyWrapping: return left * right;
    case Negate: return -left;
    case Abs: return left < 0 ? Number(-left) : left;
    case And: return left & right;
    case Or: return left | right;
    case Xor: return left ^ right;
    case Not: return ~left;
    case Div:
    case Mod:
    case Quot:
    case Rem: return divide(prim, left, right);
    default: internal_error("step", "not an operation on integers");
  }
}

Value fixed_arithmetic(Prim prim, const Value& left, const Value& right) {
  using enum Prim;
  const ScalarType type = left.type;
  const bool wraps = type.kind != Kind::Int || prim == AddWrapping || prim == SubtractWrapping ||
                     prim == MultiplyWrapping;
  const bool shifts_all = right.bits >= type.bits;
  if (prim == ShiftLeft) return Value::scalar(type, shifts_all ? 0 : left.bits << right.bits);
  if (prim == ShiftRight) {
    const std::uint64_t bits = Value::scalar({Kind::Word, type.bits}, left.bits).bits;
    return Value::scalar(type, shifts_all ? 0 : bits >> right.bits);
  }
  if (prim == ShiftRightSigned) {
    return Value::scalar(type, as_signed(left).integer() >> (shifts_all ? 63 : right.bits));
  }
  if (prim == Multiply && wraps) return Value::scalar(type, left.bits * right.bits);
  const Wide result = exact_arithmetic(prim, widen(left), widen(right));
  return wraps ? Value::scalar(type, static_cast<std::uint64_t>(result)) : exactly(type, result);
}

mpz_class intinf_arithmetic(Prim prim, const mpz_class& left, const Value& right) {
  if (prim == Prim::ShiftRightSigned) return left >> std::min(right.bits, kMaxIntInfBits + 1);
  if (prim == Prim::ShiftLeft) return left << std::min(right.bits, kMaxIntInfBits + 1);
  return exact_arithmetic(prim, left, to_mpz(right));
}

template <class Real>
Real real_arithmetic(Prim prim, Real left, Real right) {
  using enum Prim;
  switch (prim) {
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    case Divide: return left / right;
    case Negate: return -left;
    case Abs: return std::fabs(left);
    case Sqrt: return std::sqrt(left);
    default: internal_error("step", "not an operation on reals");
  }
}

std::partial_ordering order(const Value& left, const Value& right) {
  if (left.is(Value::Kind::IntInf)) return cmp(to_mpz(left), to_mpz(right)) <=> 0;
  if (left.is_sequence()) {
    for (std::size_t i = 0; i < std::min(left.id, right.id); ++i) {
      const std::partial_ordering first = order(left.element(i), right.element(i));
      if (std::is_neq(first)) return first;
    }
    return left.id <=> right.id;
  }
  if (left.type.kind == Kind::Real) return left.real() <=> right.real();
  return left.type.kind == Kind::Int ? left.integer() <=> right.integer()
                                     : left.bits <=> right.bits;
}

Value from_intinf(Prim prim, const mpz_class& number, ScalarType to) {
  const mpz_class low = number & mpz_class(UINT64_MAX);
  const Value result = Value::scalar(to, low.get_ui());
  if (keeps_number(prim) && to_mpz(result) != number) throw Fault::Overflow;
  return result;
}

}  // namespace

Value make_real(ScalarType type, double real) {
  return Value::scalar(type, type.bits == 64
                                 ? std::bit_cast<std::uint64_t>(real)
                                 : std::bit_cast<std::uint32_t>(static_cast<float>(real)));
}

Value arithmetic(Heap& heap, Prim prim, const Value& left, const Value& right) {
  if (left.is(Value::Kind::IntInf)) {
    return make_intinf(heap, intinf_arithmetic(prim, to_mpz(left), right));
  }
  if (left.type.kind != Kind::Real) return fixed_arithmetic(prim, left, right);
  if (left.type.bits == 64) {
    return make_real(left.type, real_arithmetic(prim, left.real(), right.real()));
  }
  return make_real(left.type, real_arithmetic(prim, static_cast<float>(left.real()),
                                              static_cast<float>(right.real())));
}

bool compare(Prim prim, const Value& left, const Value& right) {
  using enum Prim;
  switch (prim) {
    case Less: return std::is_lt(order(left, right));
    case LessEqual: return std::is_lteq(order(left, right));
    case Greater: return std::is_gt(order(left, right));
    case GreaterEqual: return std::is_gteq(order(left, right));
    case Equal: return std::is_eq(order(left, right));
    case Below: return left.bits < right.bits;
    default: internal_error("step", "not a comparison");
  }
}

Value convert(Heap& heap, Prim prim, const Value& value, ScalarType to) {
  if (prim == Prim::RealToReal) return make_real(to, value.real());
  if (prim == Prim::RealToInt) return Value::scalar(to, static_cast<std::int64_t>(value.real()));
  if (prim == Prim::IntToReal) {  // Rounds only once.
    return to.bits == 64 ? make_real(to, static_cast<double>(value.integer()))
                         : make_real(to, static_cast<float>(value.integer()));
  }
  if (value.is(Value::Kind::IntInf)) {
    return to == kIntInf ? value : from_intinf(prim, to_mpz(value), to);
  }
  const Value source = prim == Prim::ResizeSigned ? as_signed(value) : value;
  if (to == kIntInf) return make_intinf(heap, to_mpz(source));
  return keeps_number(prim) ? exactly(to, widen(source)) : Value::scalar(to, source.bits);
}

}  // namespace simile::step
