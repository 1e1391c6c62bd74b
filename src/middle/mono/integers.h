// The primitives on ints, words and characters of a fixed width. A value is held as its low bits,
// zero-extended; widths that the machine lacks compute in 64 bits and are cut back.
#pragma once

#include "front/core/prim.h"
#include "middle/mono/emitter.h"

namespace simile::mono {

class Integers {
 public:
  Integers(Emitter& emitter, Type type);

  Value arithmetic(Prim prim, std::span<const Value> operands);
  Value less(Value left, Value right);

  unsigned bits() const { return bits_; }
  bool is_signed() const { return is_signed_; }
  // Whether Overflow is turned off. As in MLton, the odd widths still raise it.
  bool wraps() const { return !emitter_.detects_overflow && bits_ == bits_of(rep_); }
  Rep rep() const { return rep_; }
  // To and from a W64.
  Value widen(Value value, bool with_sign);
  Value cut(Value wide);
  Value cut_checked(Value wide, bool wide_is_signed);

 private:
  Value working(Value value, bool with_sign) {
    return is_native_ ? value : widen(value, with_sign);
  }
  Value result(Value worked, bool is_checked);
  Value like(Value model, std::uint64_t bits) { return emitter_.number(code_.rep_of(model), bits); }
  Value sign_of(Value value);
  Value add_like(Op wrapping, Op checked, Value left, Value right);
  Value divide(Prim prim, Value left, Value right);
  Value divide_by_positive(Prim prim, Value left, Value right);
  Value divide_by_other(Prim prim, Value left, Value right);
  Value shift(Op op, Value value, Value count);
  void check(Value condition, Value exception) {
    code_.emit(Op::Check, Rep::Void, {condition, exception});
  }

  Emitter& emitter_;
  ssa::Builder& code_;
  unsigned bits_;
  bool is_signed_;
  bool is_native_;
  Rep rep_;
};

}  // namespace simile::mono
