// The primitives on IntInf: small numbers inline, the rest by the runtime (abi/object.h).
#pragma once

#include <string>

#include "middle/mono/emitter.h"
#include "middle/mono/integers.h"

namespace simile::mono {

class IntInfs {
 public:
  explicit IntInfs(Emitter& emitter)
      : emitter_(emitter), code_(emitter.code()), type_(emitter.types.intinf()) {}

  Value literal(const std::string& text);
  Value arithmetic(Prim prim, std::span<const Value> operands);
  Value less(Value left, Value right);
  Value equal(Value left, Value right);
  Value from_wide(Value wide, bool is_signed);
  Value to_fixed(Value number, Integers& to, bool is_checked);

 private:
  Value word(std::uint64_t bits) { return emitter_.number(Rep::W64, bits); }
  Value small(std::int64_t number) {
    return emitter_.number(Rep::Ptr, 2 * static_cast<std::uint64_t>(number) + 1);
  }
  Value bits(Value number) { return code_.emit(Op::Bitcast, Rep::W64, {number}); }
  Value untag(Value number) { return code_.binary(Op::ShiftRightSigned, bits(number), word(1)); }
  Value tag(Value wide);
  Value is_odd(Value raw);
  Value both_small(Value left, Value right);
  Value call_fallback(std::string_view name, ssa::Type result,
                      std::initializer_list<Value> operands, bool is_pure = false);
  Value order(Value left, Value right);
  Value binary(Prim prim, Value left, Value right);
  Value on_small(Prim prim, Value left, Value right, Label large);

  Emitter& emitter_;
  ssa::Builder& code_;
  ssa::Type type_;
};

}  // namespace simile::mono
