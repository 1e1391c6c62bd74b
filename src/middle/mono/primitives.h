// Each primitive of front/core/prim.h, at the type that it is used at.
#pragma once

#include <span>

#include "front/core/prim.h"
#include "middle/mono/emitter.h"
#include "middle/mono/equality.h"

namespace simile::mono {

class Primitives {
 public:
  Primitives(Emitter& emitter, Equalities& equalities)
      : emitter_(emitter),
        types_(emitter.types),
        program_(emitter.program),
        equalities_(equalities) {}

  // `operands` are the fields of the argument, or its leaves if it is no tuple.
  Leaves apply(Prim prim, Type type, std::span<const Value> operands);
  // Gives CanResumeTwice its answer, once the whole program has been seen.
  void define_resumption_test();

  // What the primitives so far have shown of the program.
  bool sets_rounding_mode() const { return sets_rounding_mode_; }
  bool handles_signals() const { return handles_signals_; }

 private:
  ssa::Builder& code() const { return emitter_.code(); }
  Value compare(Prim prim, Type type, Value left, Value right);
  Value arithmetic(Prim prim, Type from, Type to, std::span<const Value> operands);
  Value same_bits(std::span<const Value> left, std::span<const Value> right);
  Leaves cast(std::span<const Value> operands, Type to);
  Leaves memory_primitive(Prim prim, Type from, Type to, std::span<const Value> operands);
  Leaves can_resume_twice(Type boolean);

  Emitter& emitter_;
  Types& types_;
  ssa::Program& program_;
  Equalities& equalities_;
  ssa::FunctionId resumption_test_ = kNone<ssa::FunctionId>;
  bool sets_rounding_mode_ = false;
  bool handles_signals_ = false;
};

}  // namespace simile::mono
