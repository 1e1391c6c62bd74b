// The state of lowering one function, and the rules that share it.
//
// Blocks keep their numbers. An instruction that the Plan lets wait is lowered only when its user
// asks for it, which is how loads, comparisons and index arithmetic get folded.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "back/lir/shapes.h"
#include "back/lower/builder.h"
#include "back/lower/plan.h"
#include "middle/ssa/program.h"

namespace simile::lower {

using ssa::Op;
using ssa::Rep;
using ssa::Value;

// How control reaches a block, as far as is known yet.
enum class Arrival : std::uint8_t { Never, Plain, Results, Exception };

// An argument that is a constant or has been computed.
struct Argument {
  VReg value;
  Rep rep;
};

// A test for overflow has computed the result too, which the blocks that it leads to reuse.
struct OverflowTest {
  Value test = kNone<Value>;
  VReg result = kNoVReg;
  std::array<ssa::BlockId, 2> successors{kNone<ssa::BlockId>, kNone<ssa::BlockId>};
};

// An address can scale its index only by 1, 2, 4 or 8. This is a multiplication by the rest of an
// element's size, kept for the next access.
struct ScaledIndex {
  VReg index = kNoVReg;
  std::uint32_t factor = 0;
  VReg product = kNoVReg;
};

struct Context {
  Context(const ssa::Program& program, const lir::Shapes& shapes, const lir::Target& target)
      : program(program),
        shapes(shapes),
        convention(target.convention),
        plan(program, shapes),
        out(target) {}

  const ssa::Instr& instr_of(Value value) const { return body->instrs[value]; }
  Value operand(Value value, std::size_t i) const { return body->operands(value)[i]; }
  Rep rep_of(Value value) const { return program.rep_of(*body, value); }
  // The size of an operation on it.
  std::uint8_t size_of(Value value) const { return ssa::bits_of(rep_of(value)) == 64 ? 8 : 4; }
  std::optional<std::uint64_t> number(Value value) const {
    if (!ssa::is_constant(value)) return std::nullopt;
    const ssa::Constant& constant = program.constant(value);
    return constant.kind == ssa::ConstantKind::Bits ? std::optional(constant.bits) : std::nullopt;
  }
  bool is_waiting(Value value) const { return !ssa::is_constant(value) && vregs[value] == kNoVReg; }
  bool is_waiting(Value value, Op op) const {
    return is_waiting(value) && instr_of(value).op == op;
  }
  bool is_waiting_load(Value value) const {
    return is_waiting(value) && is_load(instr_of(value).op);
  }

  const ssa::Program& program;
  const lir::Shapes& shapes;
  const lir::Convention& convention;
  Plan plan;
  Builder out;

  const ssa::Body* body = nullptr;
  ssa::BlockId block{};
  Store<Value, VReg> vregs;
  Store<ssa::BlockId, Arrival> arrivals;
  std::vector<Argument> arguments;  // Of the call or the jump at hand.
  std::uint32_t uncommitted = 0;    // Bytes that the allocation pointer has yet to pass.
  OverflowTest tested;              // The latest.
  ScaledIndex scaled;               // The block's latest.
};

constexpr Kind kind_of(Rep rep) {
  if (is_real(rep)) return Kind::Real;
  return rep == Rep::Ptr ? Kind::Pointer : Kind::Integer;
}

// lower.cpp: a value as an operand.
VReg in_register(Context& cx, Value value);
Operand constant_operand(const Context& cx, Value constant);
// The immediate that stands for it in an operation of `size` bytes.
std::optional<std::int64_t> small_constant(const Context& cx, Value value, unsigned size);
bool folds_as_memory(const Context& cx, Value value);
Source register_or_memory(Context& cx, Value value);
Source any_source(Context& cx, Value value);

// arithmetic.cpp
Draft arithmetic(Context& cx, Value value, Lir op);
VReg lower_checked(Context& cx, Value value, Lir op);
VReg lower_add(Context& cx, Value value);
VReg lower_sub(Context& cx, Value value);
VReg lower_mul(Context& cx, Value value);
VReg lower_bitwise(Context& cx, Value value, Lir op);
VReg lower_shift(Context& cx, Value value, Lir op);
VReg lower_division(Context& cx, Value value, Lir op);
VReg lower_resize(Context& cx, Value value);
VReg lower_sign_extend(Context& cx, Value value);
VReg lower_bitcast(Context& cx, Value value);

// conditions.cpp
VReg lower_set(Context& cx, Value value);
void lower_check(Context& cx, Value check);
void lower_branch(Context& cx, Value branch);

// memory.cpp
Source address_of(Context& cx, Value access);
Source field_address(Context& cx, Value object, std::int64_t offset);
unsigned loaded_size(const Context& cx, Value load);
void lower_store(Context& cx, Value access);
VReg lower_new(Context& cx, Value value);
VReg lower_new_sequence(Context& cx, Value value);
void lower_copy(Context& cx, Value value);
void check_limit(Context& cx);
void commit_allocations(Context& cx);

// control.cpp
void receive(Context& cx, IdRange<Value> values);
void gather(Context& cx, std::span<const Value> values);  // Into Context::arguments.
void lower_call(Context& cx, Value call);
VReg lower_call_c(Context& cx, Value call);
void call_c(Context& cx, lir::Symbol function, bool is_pure);
void go_to(Context& cx, ssa::BlockId target, Arrival arrival);
void jump_with_arguments(Context& cx, ssa::BlockId target);
void lower_end(Context& cx);

}  // namespace simile::lower
