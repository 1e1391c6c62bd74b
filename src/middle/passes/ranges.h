// What is known of the integers at a point of a walk down the dominator tree: an interval for each,
// and bounds by other values. Everything is read as signed, at the value's own width.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "middle/ssa/cfg.h"
#include "middle/ssa/program.h"

namespace simile::ssa {

class Ranges {
 public:
  Ranges(const Program& program, const Body& body, const Cfg& cfg);

  void enter(BlockId block);  // In the order of Cfg::preorder.
  void define(Value value);   // Each instruction in turn, once the questions on it are asked.

  bool cannot_overflow(Op wrapping, Value left, Value right) const;
  bool is_natural(Value value) const { return interval(value).low >= 0; }
  std::optional<bool> decide(Op comparison, Value left, Value right) const;

 private:
  __extension__ using Wide = __int128;
  struct Interval {
    std::int64_t low;
    std::int64_t high;
  };
  struct Bound {  // At most `value` + `offset`.
    Value value = kNone<Value>;
    std::int32_t offset = 0;
  };
  struct Facts {
    Interval interval;
    std::array<Bound, 3> bounds;  // The newest first.
  };
  struct Scope {
    BlockId block;
    std::size_t trail_size;
  };

  static Interval whole(Rep rep);
  Interval interval(Value value) const;
  std::pair<Wide, Wide> exact(Op wrapping, Value left, Value right) const;
  std::optional<std::int64_t> step_of(Value next, Value start) const;
  void define_arithmetic(Value value, Op wrapping, bool is_checked);
  void define_counter(BlockId header, std::size_t position);
  void assume(Value condition, bool truth);
  void assume_at_most(Value left, Value right, int offset);
  bool is_at_most(Value left, Value right, std::int64_t offset, int depth) const;

  const Program& program_;
  const Body& body_;
  const Cfg& cfg_;
  Store<Value, Facts> facts_;
  std::vector<std::pair<Value, Facts>> trail_;  // What the open scopes have overwritten.
  std::vector<Scope> scopes_;
};

}  // namespace simile::ssa
