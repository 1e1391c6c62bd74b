#include "middle/mono/intinf.h"

#include <gmp.h>

#include <vector>

#include "support/internal_error.h"

namespace simile::mono {
namespace {

constexpr long kSmallLimit = 1L << 62U;

}  // namespace

Value IntInfs::literal(const std::string& text) {
  mpz_t number;
  mpz_init_set_str(number, text.c_str(), 0);
  const bool is_small =
      mpz_cmp_si(number, -kSmallLimit) >= 0 && mpz_cmp_si(number, kSmallLimit) < 0;
  const long low = mpz_get_si(number);
  std::vector<mp_limb_t> words{mpz_sgn(number) < 0 ? 1U : 0U};
  words.insert(words.end(), mpz_limbs_read(number), mpz_limbs_read(number) + mpz_size(number));
  mpz_clear(number);
  if (is_small) return small(low);
  return emitter_.bytes(
      {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(mp_limb_t)}, Rep::W64);
}

Value IntInfs::tag(Value wide) {
  return code_.binary(Op::Add, code_.binary(Op::Add, wide, wide), word(1));
}

Value IntInfs::is_odd(Value raw) {
  return code_.negation(code_.test(Op::Equal, code_.binary(Op::And, raw, word(1)), word(0)));
}

Value IntInfs::both_small(Value left, Value right) {
  if (is_constant(left)) std::swap(left, right);
  if (is_constant(right)) {
    const bool is_small = emitter_.program.constant(right).kind == ssa::ConstantKind::Bits;
    return is_small ? is_odd(bits(left)) : emitter_.program.boolean(false);
  }
  const Value left_bits = bits(left);
  return is_odd(code_.binary(Op::And, left_bits, bits(right)));
}

Value IntInfs::call_fallback(std::string_view name, ssa::Type result,
                             std::initializer_list<Value> operands, bool is_pure) {
  code_.emit(Op::Rare, Rep::Void, {});
  return emitter_.call_runtime(name, result, operands, is_pure);
}

Value IntInfs::order(Value left, Value right) {
  return call_fallback("simile_intinf_compare", Rep::W64, {left, right}, /*is_pure=*/true);
}

Value IntInfs::less(Value left, Value right) {
  const auto on_tagged = [&] {
    const Value left_bits = bits(left);
    return code_.test(Op::Less, left_bits, bits(right));
  };
  return emitter_.choose(both_small(left, right), Rep::W8, on_tagged,
                         [&] { return code_.test(Op::Less, order(left, right), word(0)); });
}

// A small number equals only itself.
Value IntInfs::equal(Value left, Value right) {
  if (is_constant(left)) std::swap(left, right);
  const auto same = [&] { return code_.test(Op::Equal, left, right); };
  const auto alike = [&] { return code_.test(Op::Equal, order(left, right), word(0)); };
  return emitter_.choose(both_small(right, right), Rep::W8, same, alike);
}

// The tagged result; it goes to `large` if that is not small, or is not worth finding inline.
Value IntInfs::on_small(Prim prim, Value left, Value right, Label large) {
  using enum Prim;
  const Value a = bits(left);
  const Value b = bits(right);
  const auto exactly = [&](Op op, Op overflows, Value x, Value y) {
    code_.require(code_.negation(code_.test(overflows, x, y)), large);
    return code_.binary(op, x, y);
  };
  if (prim == And) return code_.binary(Op::And, a, b);
  if (prim == Or) return code_.binary(Op::Or, a, b);
  const Value twice_b = code_.binary(Op::Sub, b, word(1));
  if (prim == Xor) return code_.binary(Op::Xor, a, twice_b);
  if (prim == Add) return exactly(Op::Add, Op::AddOverflows, a, twice_b);
  if (prim == Subtract) return exactly(Op::Sub, Op::SubOverflows, a, twice_b);
  if (prim == Multiply) {
    return code_.binary(Op::Add, exactly(Op::Mul, Op::MulOverflows, untag(left), twice_b), word(1));
  }
  code_.require(code_.test(Op::Less, word(0), a), large);
  code_.require(code_.test(Op::Less, word(0), b), large);
  const Value dividend = untag(left);
  const bool is_quotient = prim == Div || prim == Quot;
  return tag(
      code_.binary(is_quotient ? Op::UnsignedQuot : Op::UnsignedRem, dividend, untag(right)));
}

Value IntInfs::binary(Prim prim, Value left, Value right) {
  const Label large = code_.new_label();
  const Label done = code_.new_label();
  code_.require(both_small(left, right), large);
  code_.jump(done, Leaves(code_.emit(Op::Bitcast, type_, {on_small(prim, left, right, large)})));
  if (code_.begin(large)) {
    const std::string name = "simile_intinf_" + std::string(name_of(prim));
    code_.jump(done, Leaves(call_fallback(name, type_, {left, right})));
  }
  return emitter_.join(done, type_);
}

Value IntInfs::arithmetic(Prim prim, std::span<const Value> operands) {
  using enum Prim;
  const Value left = operands[0];
  const Value right = operands.back();
  const auto negate = [&] { return binary(Subtract, small(0), left); };
  if (prim == Negate) return negate();
  if (prim == Abs)
    return emitter_.choose(less(left, small(0)), type_, negate, [&] { return left; });
  if (prim == Not) return binary(Subtract, small(-1), left);
  if (prim == ShiftLeft || prim == ShiftRightSigned) {
    return emitter_.call_runtime(
        prim == ShiftLeft ? "simile_intinf_shift_left" : "simile_intinf_shift_right", type_,
        {left, code_.emit(Op::Resize, Rep::W64, {right})});
  }
  if (prim == Div || prim == Mod || prim == Quot || prim == Rem) {
    const Value is_zero = code_.test(Op::Equal, right, small(0));
    code_.emit(Op::Check, Rep::Void, {code_.negation(is_zero), emitter_.failures.div});
  }
  return binary(prim == AddWrapping        ? Add
                : prim == SubtractWrapping ? Subtract
                : prim == MultiplyWrapping ? Multiply
                                           : prim,
                left, right);
}

Value IntInfs::from_wide(Value wide, bool is_signed) {
  const Value fits = is_signed ? code_.negation(code_.test(Op::AddOverflows, wide, wide))
                               : code_.test(Op::Below, wide, word(kSmallLimit));
  const char* const name = is_signed ? "simile_intinf_from_int64" : "simile_intinf_from_word64";
  return emitter_.choose(
      fits, type_, [&] { return code_.emit(Op::Bitcast, type_, {tag(wide)}); },
      [&] { return call_fallback(name, type_, {wide}); });
}

Value IntInfs::to_fixed(Value number, Integers& to, bool is_checked) {
  const auto of_small = [&] {
    return is_checked ? to.cut_checked(untag(number), true) : to.cut(untag(number));
  };
  const auto of_large = [&] {
    const Value overflow = emitter_.failures.overflow;
    if (is_checked && to.bits() < 64) code_.raise(overflow);
    const Value low = call_fallback("simile_intinf_low_bits", Rep::W64, {number}, /*is_pure=*/true);
    if (is_checked) {
      const Value difference = order(from_wide(low, to.is_signed()), number);
      code_.emit(Op::Check, Rep::Void, {code_.test(Op::Equal, difference, word(0)), overflow});
    }
    return to.cut(low);
  };
  return emitter_.choose(both_small(number, number), to.rep(), of_small, of_large);
}

}  // namespace simile::mono
