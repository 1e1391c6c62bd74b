// Makes a function's body, and simplifies as it goes: it folds constants and known constructors,
// shares an instruction with one that dominates it, forwards stores to loads, remembers what each
// branch has tested, and merges straight-line blocks. It keeps the invariants of ir.h by itself.
//
// After an instruction that ends a block, and until the next `begin`, the builder is closed: it
// ignores what it is given and answers with dummy values, so callers need not check for dead code.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "middle/ssa/ir.h"
#include "middle/ssa/known_memory.h"
#include "middle/ssa/program.h"
#include "support/forest.h"

namespace simile::ssa {

// A place to go to. It becomes a block if it is begun after something has gone to it.
enum class Label : std::uint32_t {};

struct Case {
  std::uint64_t value;
  Label label;
};

// A test has shown that `subject` equals `value`.
struct Guard {
  Value subject;
  std::uint16_t value;
};

using Values = std::vector<Value>;

class Builder {
 public:
  Builder(Program& program, std::span<const Type> params, std::size_t expected_size = 16);
  Body finish() { return std::move(body_); }

  Values params() const;
  Program& program() const { return program_; }
  const Body& body() const { return body_; }
  Rep rep_of(Value value) const { return program_.rep_of(body_, value); }
  Type type_of(Value value) const { return program_.type_of(body_, value); }
  bool is_open() const { return open_; }

  std::uint32_t position = 0;  // Given to each new instruction.
  // Where exceptions go, as its one argument, from raises, checks and calls.
  Label handler = kNone<Label>;

  // Whether no later pass will add or move a safepoint. Until then, a program that can be
  // interrupted has no load reused.
  bool has_final_safepoints = false;

  Label new_label() { return labels_.add({}); }
  // Continues at `label`, all of whose predecessors are made, and gives the values passed to it.
  // Returns false, and stays closed, if nothing goes there.
  bool begin(Label label, Values* arguments = nullptr);
  // Likewise for a label that later jumps will go back to. `types` must admit what those will pass,
  // and can be left out if they pass only numbers.
  bool begin_loop(Label label, Values* arguments = nullptr, std::span<const Type> types = {});

  // Any instruction that is neither a call of ML code nor the end of a block.
  Value emit(Instr instr, std::span<const Value> operands);
  Value emit(Instr instr, std::initializer_list<Value> operands) {
    return emit(instr, std::span(operands));
  }
  Value emit(Op op, Type type, std::initializer_list<Value> operands) {
    return emit({.op = op, .type = type}, operands);
  }
  Value binary(Op op, Value left, Value right) { return emit(op, rep_of(left), {left, right}); }
  Value test(Op op, Value left, Value right) { return emit(op, Rep::W8, {left, right}); }
  Value negation(Value truth) { return binary(Op::Xor, truth, program_.boolean(true)); }
  Value narrow(Value value, Type type, Guard guard) {
    if (!type.is_pointer()) return value;
    return emit({.op = Op::Narrow, .field = guard.value, .type = type}, {value, guard.subject});
  }
  Value cast(Value value, Type type) { return emit(Op::Cast, type, {value}); }
  // A Field, Load, Element or LoadElement.
  Value read(Op op, LayoutId layout, std::size_t field, std::initializer_list<Value> operands);
  Value get_global(GlobalId global) {
    return emit(
        {.op = Op::GetGlobal, .type = program_.globals[global].type, .ref = index_of(global)}, {});
  }
  Value make(LayoutId layout, std::span<const Value> fields);
  // Exactly this instruction, unsimplified and unshared.
  Value append(Instr instr, std::span<const Value> operands);

  // With `function` kNone, these apply the closure that is the first operand.
  void call(FunctionId function, std::span<const Value> operands, std::span<const Type> types,
            Values& results);
  void tail_call(FunctionId function, std::span<const Value> operands);
  // Names the code of the first operand, if that is a known closure, and makes the operands those
  // that the code takes.
  FunctionId open_closure(Values& operands) const;

  void jump(Label label, std::span<const Value> arguments = {});
  void branch(Value condition, Label if_true, Label if_false);
  void require(Value condition, Label otherwise);  // Carries on if the condition holds.
  void dispatch(Value subject, std::span<const Case> cases, Label otherwise);
  void return_values(std::span<const Value> results);
  void raise(Value exception);
  void pass_on(Value exception);  // Raises one that has its origin already.
  void unreachable();

 private:
  static constexpr std::uint32_t kNoLink = UINT32_MAX;

  // What taking an edge shows: that `value` is the constant `equals`.
  struct Fact {
    Value value = kNone<Value>;
    Value equals = kNone<Value>;
  };
  struct Incoming {
    BlockId from;
    std::uint32_t edge;
    std::uint32_t older;  // The next in its label's list.
    Fact fact;
  };
  struct LabelState {
    std::uint32_t newest = kNoLink;
    BlockId block = kNone<BlockId>;
  };
  // A value that is good in the blocks which `block` dominates.
  struct Knowledge {
    Value value = kNone<Value>;
    BlockId block = kNone<BlockId>;
  };

  // blocks.cpp
  BlockId start_block(BlockId dominator);
  void end_block(Instr instr, std::span<const Value> operands);
  void add_edge(Label label, std::uint64_t value, Fact fact);
  void enter_from(const Incoming& incoming, Values* arguments);
  void resume_last_block(Values* arguments);
  void split_critical_edges(Label label);
  bool begin_join(Label label, Values* arguments, bool is_loop, std::span<const Type> types = {});
  void make_params(Label label, Values& arguments, bool is_loop, std::span<const Type> types);
  Instr& last_of(BlockId block) { return body_.instrs[body_.blocks[block].last()]; }
  bool dominates_here(BlockId block) const;
  void learn(Fact fact);
  Value resolve(Value value) const;

  // builder.cpp
  Value share(const Instr& instr, std::span<const Value> operands);
  void grow_shared();
  Value emit_under_handler(const Instr& instr, std::span<const Value> operands);
  Value access_memory(const Instr& instr, std::span<const Value> operands);
  void try_call(Instr instr, std::span<const Value> operands, std::span<const Type> types,
                Values& results);
  Value dummy(Type type) { return type == Rep::Void ? kNone<Value> : program_.unused(type); }

  Program& program_;
  Body body_;
  bool open_ = false;
  BlockId current_{};
  Store<Label, LabelState> labels_;
  std::vector<Incoming> incoming_;
  Store<BlockId, KnownMemory> memory_at_end_;
  Forest<BlockId> dominator_tree_;
  // The current block's dominators by depth, at the depths in [noted_from_, noted_end_).
  std::vector<BlockId> dominators_;
  std::uint32_t noted_from_ = 0;
  std::uint32_t noted_end_ = 0;
  Store<Value, Knowledge> facts_;  // The constant that a value equals, below a block.
  std::vector<Knowledge> shared_;  // Hash table of the instructions that can be shared.
  std::size_t shared_count_ = 0;
  KnownMemory memory_;
};

}  // namespace simile::ssa
