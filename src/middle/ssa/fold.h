// The algebra that the Builder applies to each instruction.
#pragma once

#include <cstdint>
#include <span>

#include "middle/ssa/builder.h"
#include "support/arithmetic.h"

namespace simile::ssa {

inline constexpr Value kUnknown = kNone<Value>;  // What a rule gives when it does not apply.

// The value of a pure, pinned or raising instruction, if something simpler gives it; or kNone,
// perhaps with the instruction put in a canonical form. It may end the block.
Value fold(Builder& builder, Instr& instr, std::span<Value> operands);
Value fold_integer(Builder& builder, Instr& instr, std::span<Value> operands);
Value fold_real(Builder& builder, const Instr& instr, std::span<const Value> operands);
// Likewise for a New or a Closure; kNone for anything else.
Value fold_allocation(Builder& builder, const Instr& instr, std::span<const Value> operands);

// A value that is known to be an immutable record (with a layout) or a closure (with a function).
struct Shape {
  LayoutId layout = kNone<LayoutId>;
  FunctionId function = kNone<FunctionId>;
  std::span<const Value> fields;
};
Shape shape_of(const Program& program, const Body& body, Value value);

// The function whose closure has these fields once `close` has run, or kNone.
FunctionId code_in(const Program& program, std::span<const Value> fields);

// Whether an application has the types of this code. An analysis can mix closures of different
// types, and behind a test that always fails, one constructor's closure may be applied as
// another's.
bool can_call(const Program& program, FunctionId code, const Body& caller,
              std::span<const Value> operands, std::span<const Rep> results);
bool can_call(const Program& program, FunctionId code, const Function& caller, BlockId block,
              Value application);

// x, if `truth` is `not x`; otherwise kNone.
Value negated_by(const Builder& builder, Value truth);

bool is_comparison(Op op);
bool depends_on_rounding(Op op);
Op overflow_test_of(Op checked);
Op wrapping_form_of(Op checked);

constexpr std::int64_t as_signed(std::uint64_t bits, Rep rep) {
  return arithmetic::sign_extended(bits, bits_of(rep));
}

}  // namespace simile::ssa
