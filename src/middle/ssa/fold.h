// The algebra that the Builder applies to each instruction.
#pragma once

#include <cstdint>
#include <span>

#include "middle/ssa/builder.h"

namespace simile::ssa {

inline constexpr Value kUnknown = kNone<Value>;  // What a rule gives when it does not apply.

// The value of an instruction that can be shared, if something simpler gives it; or kUnknown,
// perhaps with the instruction put in a canonical form. It may end the block.
Value fold(Builder& builder, Instr& instr, std::span<Value> operands);
Value fold_integer(Builder& builder, Instr& instr, std::span<Value> operands);
Value fold_real(Builder& builder, const Instr& instr, std::span<const Value> operands);
// Likewise for a New or a Closure; kUnknown for anything else.
Value fold_allocation(Builder& builder, const Instr& instr, std::span<const Value> operands);

// A value that is known to be an immutable record (with a layout) or a closure (with a function).
struct Shape {
  LayoutId layout = kNone<LayoutId>;
  FunctionId function = kNone<FunctionId>;
  std::span<const Value> fields;
};
Shape shape_of(const Program& program, const Body& body, Value value);

Value without_casts(const Body& body, Value value);

// x, if `truth` is `not x`; otherwise kUnknown.
Value negated_by(const Program& program, const Body& body, Value truth);

constexpr std::int64_t as_signed(std::uint64_t bits, Rep rep) {
  const unsigned unused = 64 - bits_of(rep);
  return static_cast<std::int64_t>(bits << unused) >> unused;
}

}  // namespace simile::ssa
