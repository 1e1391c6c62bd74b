// SML's `=`, generated for each type that it is used at.
#pragma once

#include <unordered_map>
#include <vector>

#include "middle/mono/emitter.h"

namespace simile::mono {

class Equalities {
 public:
  explicit Equalities(Emitter& emitter)
      : emitter_(emitter), types_(emitter.types), program_(emitter.program) {}

  // It compares leaves in place. For an object it calls a function, which is only declared.
  Value equal(const Leaves& left, const Leaves& right, Type type);
  // Defines those functions. It comes last, once it is known which types the unit constructs.
  void define_pending();
  // Writes code that supplies the late equalities of the types that now have objects.
  void complete_late();
  void abandon();  // After a unit has failed, and may have left some functions undefined.

 private:
  struct Equality {
    Type type;
    ssa::FunctionId function;
  };
  // At a type that has no objects yet. A later unit that makes some puts a closure in the cell.
  struct LateEquality {
    Type type;
    Value cell;
    ssa::Type closure;
  };

  ssa::Builder& code() const { return emitter_.code(); }
  Value number(Rep rep, std::uint64_t bits) { return program_.number(rep, bits); }

  Value equal_parts(const Leaves& left, const Leaves& right, Type type);
  Value equal_unboxed(const Leaves& left, const Leaves& right, Type type);
  Value equal_to_text(Value text, Value constant);
  ssa::FunctionId equality_function(Type type);

  // These write the rest of an equality function, and may go to `differ` in place of returning.
  void return_equal(const Leaves& left, const Leaves& right, Type type, Label differ);
  void return_equal_fields(std::span<const Value> left, std::span<const Value> right, Type type,
                           Label differ);
  void write_datatype_equality(Value left, Value right, Type type, Label differ);
  void write_vector_equality(Value left, Value right, Type type, Label differ);
  void write_late_equality(std::span<const Value> sides, Type type, Label differ);
  void define_equality(Equality equality, bool is_populated);

  Emitter& emitter_;
  Types& types_;
  ssa::Program& program_;
  std::unordered_map<Type, ssa::FunctionId> functions_;
  std::vector<Equality> pending_;
  std::vector<LateEquality> late_;
};

}  // namespace simile::mono
