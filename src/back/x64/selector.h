// Instruction selection: SSA to x86-64 operations over virtual registers.
//
// Blocks keep their numbers. An instruction that lir::Plan lets wait is selected only when its
// user asks for it, which is how loads, comparisons and index arithmetic get folded.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "back/lir/data_section.h"
#include "back/lir/plan.h"
#include "back/lir/shapes.h"
#include "back/x64/operation.h"
#include "middle/ssa/program.h"

namespace simile::x64 {

class Selector {
 public:
  Selector(const ssa::Program& program, const lir::Shapes& shapes, lir::DataSection& data)
      : program_(program), shapes_(shapes), data_(data), plan_(program, shapes) {}

  // The result is valid until the next call.
  const Selection& select(const ssa::Body& body);

 private:
  using Value = ssa::Value;
  using VReg = regalloc::VReg;
  using Kind = regalloc::Kind;

  // An operand whose registers are still virtual.
  struct Source {
    Operand operand;
    VReg base = regalloc::kNoVReg;
    VReg index = regalloc::kNoVReg;
  };

  // An operation that has not yet been added to the function.
  struct Draft {
    Operation operation;
    regalloc::Instr instr;
  };

  // Hands out the places of a call's arguments or results, in order.
  struct Places {
    std::span<const Reg> integer_registers;
    std::size_t real_registers;
    std::size_t integers = 0;
    std::size_t reals = 0;
    std::size_t spilled = 0;

    Operand next(ssa::Rep rep);
  };

  // An argument that is a constant or has been computed.
  struct Argument {
    VReg value;
    ssa::Rep rep;
  };

  enum class Arrival : std::uint8_t { Never, Plain, Results, Exception };

  // selector.cpp: blocks, and the building of operations.
  void select_block(ssa::BlockId id);
  void select_instr(Value value);
  VReg compute(Value value);
  VReg in_register(Value value);
  VReg load_constant(Value value);
  VReg load_number(std::uint64_t bits);
  Source source(Value value);
  Source register_or_memory(Value value);
  std::optional<std::int64_t> small_constant(Value value, unsigned size);
  std::optional<std::uint64_t> number(Value value) const;
  bool is_waiting(Value value, ssa::Op op) const;
  bool is_waiting_load(Value value) const;
  bool folds_as_memory(Value value) const;
  VReg new_vreg(Kind kind) { return out_.function.kinds.add(kind); }
  static Source from(VReg value) { return {reg(kNoReg), value}; }
  static Draft draft(Operation operation, VReg first, Source second, regalloc::Traits traits);
  VReg add(const Draft& draft);
  VReg add_with_result(Draft draft, Kind kind);
  VReg unary(Mnemonic mnemonic, std::uint8_t size, Source operand, Kind kind = Kind::Integer);
  Draft binary_draft(Mnemonic mnemonic, std::uint8_t size, VReg first, Source second);
  VReg binary(Mnemonic mnemonic, std::uint8_t size, VReg first, Source second);

  const ssa::Instr& instr_of(Value value) const { return body_->instrs[value]; }
  Value operand(Value value, std::size_t i) const { return body_->operands(value)[i]; }
  ssa::Rep rep_of(Value value) const { return program_.rep_of(*body_, value); }
  static Kind kind_of(ssa::Rep rep);
  static std::uint8_t size_of(ssa::Rep rep) { return ssa::bits_of(rep) == 64 ? 8 : 4; }

  // select_arithmetic.cpp
  Draft arithmetic(Value value, Mnemonic mnemonic);
  VReg select_checked(Value value, Mnemonic mnemonic);
  std::optional<VReg> tested_result(Value value, ssa::Op test) const;
  VReg select_add(Value value);
  VReg select_sub(Value value);
  VReg select_mul(Value value);
  VReg select_bitwise(Value value, Mnemonic mnemonic);
  std::optional<VReg> select_rotation(Value value);
  VReg select_shift(Value value, Mnemonic mnemonic);
  VReg select_division(Value value, bool is_signed, bool wants_remainder);
  bool is_magnitude(Value value) const;
  VReg signed_quotient(VReg dividend, std::int64_t divisor);
  VReg unsigned_quotient(VReg dividend, std::uint64_t divisor, unsigned bits);
  VReg multiply(VReg factor, std::int64_t by, std::uint8_t size);
  VReg shift(Mnemonic mnemonic, VReg value, unsigned count, std::uint8_t size = 8);
  VReg wide(Mnemonic mnemonic, std::uint8_t size, VReg first, VReg second, Reg result);
  VReg select_resize(Value value);
  VReg select_sign_extend(Value value);
  VReg select_bitcast(Value value);
  VReg select_sign_bit(Value value, Mnemonic mnemonic);

  // select_condition.cpp
  Draft condition(Value value);
  Draft compare(Value value, Condition condition);
  Draft compare_with_constant(Value value, std::int64_t constant, Condition condition);
  Draft compare_reals(Value left, Value right, Condition condition);
  Draft overflow_test(Value value, Mnemonic mnemonic);
  Draft test_of(Value truth);
  VReg select_set(Value value);
  void select_check(Value value);
  void select_branch(Value value);
  bool selects_by_moves(ssa::BlockId block) const;
  void select_moves(ssa::BlockId block);
  std::span<const Value> jump_arguments(ssa::BlockId block) const;

  // select_memory.cpp
  Source address_of(Value access);
  Source field_address(Value object, std::int64_t offset);
  Source element_address(Value sequence, Value index, std::uint32_t stride, std::int64_t offset);
  unsigned loaded_size(Value load) const;
  VReg load(Source address, unsigned size, ssa::Rep rep);
  void store(Source address, Value value);
  void store(Source address, Value value, unsigned size);
  void store_number(Source address, std::uint64_t bits, unsigned size);
  void store_with_barrier(Source address, Value value, lir::Barrier barrier);
  void select_store(Value access);
  VReg select_new(Value value);
  VReg select_large_new(Value value);
  VReg select_new_sequence(Value value);
  void select_copy(Value value);
  Source start_object(Value value, abi::Word header);
  void check_limit();
  void commit_allocations();

  // select_control.cpp
  void receive(IdRange<Value> values);
  VReg receive_in(Reg fixed, ssa::Rep rep);
  VReg transferable(Value value);
  VReg constant_argument(std::uint64_t bits);
  void gather(std::span<const Value> values);
  Places pass(Draft& call, Places places);
  void add_transfer(Draft& draft, VReg value, Reg to);
  void select_transfer(Value value, Form form);
  void transfer(Form form, Operand target);
  VReg select_call_c(Value value);
  void call_c(std::string_view name, bool is_pure);
  void return_from(ssa::BlockId id, std::span<const Value> arguments);
  bool only_returns(ssa::BlockId id) const;
  void go_to(ssa::BlockId target, Arrival arrival);
  void jump_with_arguments(ssa::BlockId target);
  void select_origin();
  void select_end(ssa::BlockId block);

  const ssa::Program& program_;
  const lir::Shapes& shapes_;
  lir::DataSection& data_;
  lir::Plan plan_;

  const ssa::Body* body_ = nullptr;
  ssa::BlockId block_{};
  std::uint32_t position_ = 0;  // The source position of the instruction being selected.
  Selection out_;
  Store<Value, VReg> vregs_;
  Store<ssa::BlockId, Arrival> arrivals_;
  std::vector<Argument> arguments_;
  std::vector<Value> returned_;
  std::uint32_t uncommitted_ = 0;  // Bytes allocated but not yet added to kAllocation.

  // The latest test for overflow. It has computed the result too, which the block that it guards
  // reuses.
  struct Tested {
    Value test = kNone<Value>;
    VReg result = regalloc::kNoVReg;
    std::array<ssa::BlockId, 2> successors{kNone<ssa::BlockId>, kNone<ssa::BlockId>};
  } tested_;

  // An address can scale its index only by 1, 2, 4 or 8. This is the block's latest multiplication
  // by the rest of an element's size, kept for the next access.
  struct ScaledIndex {
    VReg index = regalloc::kNoVReg;
    std::uint32_t factor = 0;
    VReg product = regalloc::kNoVReg;
  } scaled_;
};

}  // namespace simile::x64
