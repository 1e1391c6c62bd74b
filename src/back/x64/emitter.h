// Writes a function's instructions, now that its registers are assigned.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "back/lir/data_section.h"
#include "back/regalloc/allocation.h"
#include "back/x64/assembler.h"
#include "back/x64/block_order.h"
#include "back/x64/operation.h"
#include "back/x64/stubs.h"
#include "middle/ssa/ir.h"

namespace simile::x64 {

class Emitter {
 public:
  Emitter(Assembler& assembler, lir::DataSection& data, const Stubs& stubs, bool notes_positions)
      : assembler_(assembler), data_(data), stubs_(stubs), notes_positions_(notes_positions) {}

  void emit(const ssa::Body& body, const Allocated& input, Listing& out);

 private:
  using BlockId = regalloc::BlockId;
  using Step = regalloc::Step;

  struct Case {
    std::uint64_t value;
    Label target;
  };
  // Part of a Switch: its value is known to lie from `low` to `high`.
  struct Search {
    std::span<const Case> cases;
    std::uint64_t low;
    std::uint64_t high;
    bool is_last;  // The next block follows its code.
  };

  // The blocks that each turn of a loop runs, by their positions in the order, and a label after
  // them.
  struct Repeated {
    std::size_t first = SIZE_MAX;
    std::size_t last = SIZE_MAX;
    Label end{};
  };

  struct Failure {
    lir::Address exception;
    std::uint32_t position;
    bool has_frame;

    bool operator==(const Failure&) const = default;
  };

  // emitter.cpp: blocks, frames and moves.
  Repeated repeated_part(std::size_t position);
  bool is_repeated_at_latch(BlockId header) const;
  bool leaves_loop(BlockId block, std::size_t edge) const;
  void emit_block(BlockId block);
  void emit_steps(regalloc::StepRange range);
  void emit_move(regalloc::Place to, regalloc::Place from);
  void emit_constant(Reg to, std::int64_t bits);
  void move_register(Reg to, Reg from);
  void open_frame();
  void probe_frame(Listing& out) const;
  void note_position(Listing& out, std::uint32_t position) const;
  Operand place(regalloc::Place place) const;
  std::uint32_t slot_of(regalloc::VReg value) const;
  lir::Address frame_at(const Step& step);
  Label label_of(BlockId block) const;
  Label successor(std::size_t i) const { return label_of(function_->successors(block_)[i]); }
  void go_to(Label target);
  void jump_if(Condition condition, Label target);
  void emit_branch(Condition condition);
  void branch(Condition condition, Label if_true, Label if_false);

  // emit_operation.cpp
  void emit_operation(const Step& step);
  Operand second_of(const Operation& operation, const Step& step) const;
  void emit_unary(const Operation& operation, Reg result, Operand from);
  void emit_binary(const Operation& operation, const Step& step, bool needs_flags);
  void emit_wide(const Operation& operation, const Step& step);
  void emit_test(const Operation& operation, const Step& step);
  void emit_set(const Operation& operation, const Step& step);
  void emit_barrier(const Operation& operation, const Step& step);
  void emit_limit_check(const Step& step);
  void emit_new_sequence(const Operation& operation, const Step& step);
  void emit_slow_allocation(Listing& out, const Step& step);
  void load_origin(Listing& out, Reg to, const Operation& operation, const Step& step);
  Label failure(const Operation& operation, const Step& step);
  void emit_call(const Operation& operation, lir::Address frame);
  void emit_try(const Operation& operation, const Step& step);
  void emit_call_c(const Operation& operation, const Step& step);
  void unlink_handler();

  // emit_switch.cpp
  void emit_switch(const Operation& operation, const Step& step);
  void emit_search(const Search& search);
  void emit_table(const Search& search);
  void emit_tests(const Search& search);
  void compare_key(std::uint64_t value);

  Assembler& assembler_;
  lir::DataSection& data_;
  const Stubs& stubs_;
  bool notes_positions_;

  const ssa::Body* body_ = nullptr;
  Allocated input_{};
  const regalloc::Function* function_ = nullptr;
  Listing* out_ = nullptr;
  Listing slow_paths_;
  std::vector<std::pair<Failure, Label>> failures_;
  Label first_label_{};
  std::uint32_t frame_words_ = 0;
  BlockOrder order_;
  BlockId block_{};
  Label next_{};  // Where the block falls through to.
  std::vector<std::uint32_t> pointer_slots_;
  IdSets::Memo slot_trees_;
  Label probe_{};  // The subroutine that probes a huge frame, once it is written.

  // The Switch at hand.
  struct Key {
    Reg value;
    Reg temporary;
    std::uint8_t size;
    Label otherwise;
    bool is_exhaustive;
  } key_{};
  std::vector<Case> cases_;
  std::vector<Label> table_;
};

}  // namespace simile::x64
