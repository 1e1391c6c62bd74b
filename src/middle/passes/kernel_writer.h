// Writes a Kernel's steps over any number of vectors, and then gives those registers.
#pragma once

#include <map>

#include "middle/ssa/kernel.h"

namespace simile::ssa {

class KernelWriter {
 public:
  using Vector = std::uint8_t;
  static constexpr Vector kNoVector = Kernel::kNoRegister;

  explicit KernelWriter(Kernel& kernel) : kernel_(kernel) {}

  // `before` and `step` give a new vector. The rest build on them.
  Vector before(VectorOp op, std::int64_t number, Vector first = kNoVector,
                Vector second = kNoVector);
  Vector step(VectorOp op, Vector first, Vector second = kNoVector, std::int64_t number = 0);
  void update(Vector carried, VectorOp op, Vector other);
  void perform(VectorOp op, Vector first, Vector second, std::int64_t number);

  Vector constant(std::uint64_t bits);
  Vector sign_bits() { return constant(std::uint64_t{1} << (8 * kernel_.lane - 1)); }
  Vector signs_of(Vector value) { return step(VectorOp::Greater, constant(0), value); }
  Vector select(Vector mask, Vector if_true, Vector if_false);
  Vector reversed(Vector value);

  // Returns false if there are too few registers.
  bool finish();

 private:
  Vector fresh() { return ++count_ < kNoVector ? count_ : 0; }
  Vector with_lane(unsigned lane, VectorOp op, Vector first, std::int64_t number);

  Kernel& kernel_;
  unsigned count_ = 0;
  std::map<std::uint64_t, Vector> constants_;
};

}  // namespace simile::ssa
