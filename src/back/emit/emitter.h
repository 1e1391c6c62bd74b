// Lists a function's instructions, now that its registers are assigned.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "back/emit/allocated.h"
#include "back/emit/block_order.h"
#include "back/emit/expand.h"
#include "back/emit/listing.h"
#include "back/emit/switches.h"

namespace simile::emit {

class Emitter {
 public:
  explicit Emitter(Listing& out) : out_(out) {}

  void emit(const Allocated& input);

 private:
  using BlockId = regalloc::BlockId;
  using Step = regalloc::Step;

  // The blocks that each turn of a loop runs, by their positions in the order, and a label after
  // them.
  struct Repeated {
    std::size_t first = SIZE_MAX;
    std::size_t last = SIZE_MAX;
    Label end{};
  };

  struct Failure {
    lir::Symbol exception;
    std::uint32_t position;
    bool has_frame;

    bool operator==(const Failure&) const = default;
  };

  Repeated repeated_part(std::size_t position);
  bool is_repeated_at_latch(BlockId header) const;
  bool leaves_loop(BlockId block, std::size_t edge) const;
  void emit_block(BlockId block);
  void emit_steps(regalloc::StepRange range);
  Instruction with_registers(const Step& step) const;
  void emit_primitive(Instruction instruction, const Step& step);
  void emit_compound(const Instruction& instruction, const Step& step);
  void emit_switch(const Instruction& instruction);
  Label failure(lir::Symbol exception, const Step& step);
  std::uint32_t borrowed_words(const Step& step) const {
    return step.has_frame ? 0 : out_.convention.least_frame;
  }
  Site site_at(const Step& step);
  Operand operand_of(regalloc::Place place) const;
  Label label_of(BlockId block) const;
  Label successor(std::size_t i) const { return label_of(flow_->successors(block_)[i]); }

  Listing& out_;
  Allocated input_{};
  const regalloc::Function* flow_ = nullptr;
  BlockOrder order_;
  Label first_label_{};
  BlockId block_{};
  std::vector<std::pair<Failure, Label>> failures_;
  std::vector<std::uint32_t> pointer_slots_;
  IdSets::Memo slot_trees_;
  std::vector<Case> cases_;
};

}  // namespace simile::emit
