// Assigns registers in one pass over the blocks; README.md gives the design.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "back/regalloc/allocation.h"
#include "back/regalloc/flow.h"
#include "back/regalloc/function.h"
#include "back/regalloc/liveness.h"
#include "back/regalloc/parallel_move.h"
#include "back/regalloc/slots.h"

namespace simile::regalloc {

// Use one for many functions: it keeps its buffers.
class Allocator {
 public:
  explicit Allocator(const Target& target);

  // Both results are valid until the next call of `allocate`.
  const Allocation& allocate(const Function& function);
  const Flow& flow() const { return flow_; }

 private:
  // A live value that is in no register is in its slot.
  struct State {
    std::array<VReg, kMaxRegisters> holds;
    RegSet used = 0;
    RegSet clean = 0;  // The registers whose value is in its slot as well.
    bool has_frame = false;
  };

  // A value that may start a block in a register.
  struct Candidate {
    VReg value;
    std::uint32_t distance;
    Reg reg;  // Its register in the predecessor whose state the block adopts.
    bool is_param = false;
    bool is_clean = false;
  };

  // allocator.cpp: within a block.
  void allocate_block(BlockId id);
  void start_block(BlockId id);
  RegSet note_distant_values(BlockId id, RegSet unlisted);
  void keep_slots_of_distant_values();
  void allocate_instr(const Instr& instr);
  void allocate_call(const Instr& instr);
  void vacate_clobbers(const Instr& instr);
  void load_operands(const Instr& instr, const std::array<VReg, 3>& operands,
                     const std::array<NextUse, 3>& after, Step& step);
  Reg choose_result(const Instr& instr, const Step& step);
  std::uint32_t record_safepoint();
  void share_spilled_pointers();
  Reg take_register(VReg value, Reg wish, RegSet excluded);
  bool claim(Reg reg, RegSet allowed);
  Reg first_of(unsigned bank, RegSet choices) const;
  Reg wish_of(VReg value);
  void hold(Reg reg, VReg value, NextUse next_use, bool is_clean);
  void release(Reg reg);
  void spill(Reg reg);
  void kill(VReg value);
  void move(Place to, Place from);
  void set_frame(bool has_frame);
  void adopt(const State& state);
  Place place_of(VReg value) const;
  unsigned bank(VReg value) const { return bank_of(function_->kinds[value]); }
  bool is_clean(Reg reg) const { return (state_.clean & set_of(reg)) != 0; }
  bool is_in_slot(VReg value) const {
    return register_of_[value] == kNoReg || is_clean(register_of_[value]);
  }
  bool is_distant(BlockId block, VReg value) const {
    return out_.sets.contains(liveness_.distant(block), index_of(value));
  }
  std::uint32_t step_count() const { return static_cast<std::uint32_t>(out_.step_pool.size()); }

  // joins.cpp: where jumps arrive.
  void enter_by_jumps(BlockId id);
  void leave_by_jump(BlockId id);
  BlockId choose_leader(std::span<const BlockId> predecessors) const;
  void propose_params(BlockId id, BlockId leader);
  void propose_for_join(BlockId id, std::span<const BlockId> predecessors);
  void propose_for_loop(BlockId header);
  State seat_candidates(BlockId id);
  bool mark_spilled(BlockId id, std::span<const BlockId> predecessors, const State& entry);
  void connect(BlockId from, BlockId to, const State& entry);

  Target target_;
  std::array<RegSet, kBanks> banks_;
  Flow flow_;
  Liveness liveness_;
  Slots slots_;
  ParallelMove moves_;
  Allocation out_;

  const Function* function_ = nullptr;
  Store<BlockId, State> exits_;
  Store<BlockId, State> entries_;  // Kept only for loop headers.
  std::vector<Candidate> candidates_;
  std::vector<Reg> seated_;          // The register of each parameter of the block being jumped to.
  Store<VReg, BlockId> spilled_at_;  // The latest join that expects the value in its slot.

  // The point that the pass has reached.
  std::uint32_t at_ = 0;
  std::uint32_t block_end_ = 0;
  State state_;
  Store<VReg, Reg> register_of_;
  std::array<NextUse, kMaxRegisters> next_use_{};
  RegSet reserved_ = 0;  // The loop's header needs these, so others are taken first.
  // If the block has a safepoint, each live pointer is in one of these two.
  std::vector<VReg> pointers_;   // It may still hold dead ones.
  IdSet shared_ = IdSet::Empty;  // Its members are live, and in their slots.
  Store<VReg, std::uint8_t> is_live_;
};

}  // namespace simile::regalloc
