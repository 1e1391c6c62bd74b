// Writes the code before a counted loop that finds how many of its turns need none of their tests.
#pragma once

#include <span>
#include <vector>

#include "middle/ssa/builder.h"

namespace simile::ssa {

class RunLength {
 public:
  // Control goes to `otherwise` unless a run of at least `least` turns meets every demand.
  RunLength(Builder& code, Label otherwise, std::int64_t least)
      : code_(code), otherwise_(otherwise), least_(least) {}

  Value number(std::int64_t value) const { return code_.program().number(Rep::W64, value); }
  Value plus(Value value, std::int64_t addend) {
    return code_.binary(Op::Add, value, number(addend));
  }
  Value minus(Value left, Value right) { return code_.binary(Op::Sub, left, right); }
  Value choose(Value condition, Value if_true, Value if_false);

  void require(Value condition) { code_.require(condition, otherwise_); }
  // Demands that the integer is small (LoopFacts::kSmallBits), and gives it in 64 bits.
  Value small(Value integer);
  // Demands that gap + turn * stride > 0.
  void keep_positive(Value gap, std::int64_t stride);
  void limit_to(Value turns);

  // Tests the demands so far, and gives the number of turns.
  Value test();

 private:
  Builder& code_;
  Label otherwise_;
  std::int64_t least_;
  Value turns_ = kNone<Value>;
  Value tested_turns_ = kNone<Value>;
  Values small_;
  std::size_t tested_small_ = 0;
};

}  // namespace simile::ssa
