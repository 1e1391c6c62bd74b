#include "back/regalloc/allocator.h"

#include <algorithm>
#include <utility>

namespace simile::regalloc {
namespace {

constexpr unsigned kLongestHintChain = 6;

RegSet set_of_all(std::span<const Reg> registers) {
  RegSet set = 0;
  for (const Reg reg : registers) set |= set_of(reg);
  return set;
}

}  // namespace

Allocator::Allocator(const Target& target)
    : target_(target),
      banks_{set_of_all(target.registers[0]), set_of_all(target.registers[1])},
      moves_(banks_[0], target.scratch) {}

const Allocation& Allocator::allocate(const Function& function) {
  function_ = &function;
  flow_.analyse(function);
  const std::uint32_t values = function.kinds.size();
  out_.sets.reset(values);
  liveness_.analyse(function, flow_, out_.sets);

  slots_.reset(values);
  moves_.reserve(values);
  register_of_.assign(values, kNoReg);
  spilled_at_.assign(values, kNone<BlockId>);
  is_live_.resize(values);
  if (exits_.size() < function.blocks.size()) {
    exits_.resize(function.blocks.size());
    entries_.resize(function.blocks.size());
  }
  state_ = {};
  out_.blocks.assign(function.blocks.size(), {});
  out_.step_pool.clear();
  out_.safepoints.clear();
  out_.spilled_pool.clear();

  for (const BlockId block : function.blocks.ids()) {
    if (!function.blocks[block].empty()) allocate_block(block);
  }
  keep_slots_of_distant_values();
  slots_.assign(out_);
  return out_;
}

// A block keeps in use only the slots of the values that it lists. This prolongs the slot of each
// distant value to the last block where that is live.
void Allocator::keep_slots_of_distant_values() {
  IdSets::Memo seen;
  for (std::uint32_t i = function_->blocks.size(); i-- > 0;) {
    const auto block = id_at<BlockId>(i);
    if (liveness_.distant(block) == IdSet::Empty) continue;
    out_.sets.visit_new(liveness_.distant(block), seen, [&](std::uint32_t value) {
      slots_.prolong(id_at<VReg>(value), function_->blocks[block].end - 1);
    });
  }
}

void Allocator::allocate_block(BlockId id) {
  const Block& block = function_->blocks[id];
  const std::span<const BlockId> predecessors = flow_.predecessors(id);
  if (!predecessors.empty()) {
    if (function_->last(predecessors[0]).has(kJumps)) {
      enter_by_jumps(id);
    } else {
      adopt(exits_[predecessors[0]]);
    }
  }
  start_block(id);
  out_.blocks[id].starts_with_frame = state_.has_frame;
  const std::uint32_t first_step = step_count();
  for (at_ = block.first; at_ < block.end; ++at_) {
    const Instr& instr = function_->instrs[at_];
    if (instr.has(kCalls)) {
      allocate_call(instr);
    } else if (!instr.has(kJumps)) {
      allocate_instr(instr);
    }
  }
  out_.blocks[id].body = {first_step, step_count()};
  exits_[id] = state_;
  if (function_->last(id).has(kJumps)) leave_by_jump(id);
}

// Takes stock of what is live, and frees the registers of the rest.
void Allocator::start_block(BlockId id) {
  const Block& block = function_->blocks[id];
  block_end_ = block.end;
  const BlockId loop = flow_.loop_of(id);
  reserved_ = loop == kNoLoop ? 0 : entries_[loop].used;
  pointers_.clear();
  const bool has_safepoint = liveness_.has_safepoint(id);
  shared_ = IdSet::Empty;
  RegSet dead = state_.used;
  const auto note = [&](VReg value, NextUse next_use) {
    const Reg reg = register_of_[value];
    if (reg != kNoReg) {
      dead &= ~set_of(reg);
      next_use_[reg] = next_use;
    }
    if (reg == kNoReg || is_clean(reg)) slots_.occupy(value, block.first, block.end - 1);
    if (has_safepoint && function_->kinds[value] == Kind::Pointer) {
      pointers_.push_back(value);
      is_live_[value] = 1;
    }
  };
  for (const Live live : liveness_.live_in(id)) {
    note(live.value, live.distance >= kFar ? kFar : block.first + live.distance);
  }
  for (const VReg param : block.params) {
    if (liveness_.first_use(param) != kDead) note(param, liveness_.first_use(param));
  }
  if (liveness_.distant(id) != IdSet::Empty) dead &= ~note_distant_values(id, dead);
  for (const Reg reg : Each{dead}) release(reg);
}

// Returns those of the `unlisted` registers that hold a distant value.
RegSet Allocator::note_distant_values(BlockId id, RegSet unlisted) {
  RegSet kept = 0;
  for (const Reg reg : Each{unlisted}) {
    const VReg value = state_.holds[reg];
    if (!is_distant(id, value)) continue;
    kept |= set_of(reg);
    next_use_[reg] = kFar;
    if (function_->kinds[value] != Kind::Pointer) continue;
    pointers_.push_back(value);
    is_live_[value] = 1;
  }
  if (!liveness_.has_safepoint(id)) return kept;
  shared_ = liveness_.distant(id);
  for (const Reg reg : Each{state_.used & ~state_.clean}) {
    shared_ = out_.sets.without(shared_, index_of(state_.holds[reg]));
  }
  std::erase_if(pointers_,
                [&](VReg value) { return out_.sets.contains(shared_, index_of(value)); });
  return kept;
}

void Allocator::allocate_instr(const Instr& instr) {
  std::array<VReg, 3> operands = instr.operands;
  std::array<NextUse, 3> after = liveness_.after_operands(at_);
  if (instr.clobbers != 0) vacate_clobbers(instr);
  if (instr.has(kCommutes) && register_of_[operands[0]] == kNoReg) {
    std::swap(operands[0], operands[1]);
    std::swap(after[0], after[1]);
  }
  Step step{.kind = StepKind::Instr, .instr = at_};
  load_operands(instr, operands, after, step);
  for (unsigned i = 0; i < operands.size(); ++i) {
    if (operands[i] == kNoVReg) continue;
    if (after[i] == kDead) {
      kill(operands[i]);
    } else if (step.operands[i] != kInSlot) {
      next_use_[step.operands[i]] = after[i];
    }
  }
  if (instr.result != kNoVReg) step.result = choose_result(instr, step);
  if (instr.has(kSafepoint)) step.safepoint = record_safepoint();
  step.has_frame = state_.has_frame;
  out_.step_pool.push_back(step);

  if (instr.result == kNoVReg || liveness_.first_use(instr.result) == kDead) return;
  hold(step.result, instr.result, liveness_.first_use(instr.result), false);
  if (function_->kinds[instr.result] == Kind::Pointer) {
    pointers_.push_back(instr.result);
    is_live_[instr.result] = 1;
  }
}

// Moves values out of the registers that the instruction overwrites, or spills them if none is
// free.
void Allocator::vacate_clobbers(const Instr& instr) {
  const std::array<NextUse, 3>& after = liveness_.after_operands(at_);
  const auto may_stay = [&](VReg value, unsigned i, Traits reads_early) {
    return instr.has(reads_early) && instr.operands[i] == value && after[i] == kDead &&
           instr.operands[1 - i] != value;
  };
  for (const Reg reg : Each{instr.clobbers & state_.used}) {
    const VReg value = state_.holds[reg];
    if (may_stay(value, 0, kReadsFirstEarly) || may_stay(value, 1, kReadsSecondEarly)) continue;
    const RegSet free = banks_[bank(value)] & ~state_.used & ~instr.clobbers;
    if (free == 0) spill(reg);
    const bool was_clean = is_clean(reg);
    release(reg);
    if (free == 0) continue;
    const Reg refuge = first_of(bank(value), free);
    move(Place::in_register(refuge), Place::in_register(reg));
    hold(refuge, value, next_use_[reg], was_clean);
  }
}

void Allocator::load_operands(const Instr& instr, const std::array<VReg, 3>& operands,
                              const std::array<NextUse, 3>& after, Step& step) {
  RegSet locked = instr.clobbers;
  for (const VReg value : operands) {
    if (value != kNoVReg && register_of_[value] != kNoReg) locked |= set_of(register_of_[value]);
  }
  for (unsigned i = 0; i < operands.size(); ++i) {
    const VReg value = operands[i];
    if (value == kNoVReg) continue;
    if (register_of_[value] == kNoReg) {
      if (i == 1 && instr.has(kSecondInSlot) && after[i] >= at_ + kUnlikely) {
        step.operands[i] = kInSlot;
        step.from = Place::slot_of(value);
        continue;
      }
      const bool becomes_result = i == 0 && instr.has(kSharesFirst) && after[0] >= kFar;
      const Reg reg = take_register(value, wish_of(becomes_result ? instr.result : value), locked);
      move(Place::in_register(reg), Place::slot_of(value));
      hold(reg, value, at_, true);
      locked |= set_of(reg);
    }
    step.operands[i] = register_of_[value];
  }
}

// The operands that die here have given up their registers already.
Reg Allocator::choose_result(const Instr& instr, const Step& step) {
  if (instr.fixed_result != kNoReg) return instr.fixed_result;
  RegSet excluded = instr.clobbers;
  for (unsigned i = 0; i < step.operands.size(); ++i) {
    const Reg reg = step.operands[i];
    if (reg < kMaxRegisters && !instr.has(kSharesFirst << i)) excluded |= set_of(reg);
  }
  const RegSet allowed = banks_[bank(instr.result)] & ~excluded;
  const Reg wish = liveness_.first_use(instr.result) < kFar ? wish_of(instr.result) : kNoReg;
  if (claim(wish, allowed)) return wish;
  if (instr.operands[0] != kNoVReg) {
    for (const Reg reg : {step.operands[0], step.operands[1]}) {
      if (claim(reg, allowed)) return reg;
    }
  }
  return take_register(instr.result, kNoReg, excluded);
}

// Frees the register if that costs nothing: a value that a call will push out may as well go now.
bool Allocator::claim(Reg reg, RegSet allowed) {
  if (reg >= kMaxRegisters || (allowed & set_of(reg)) == 0) return false;
  if ((state_.used & set_of(reg)) == 0) return true;
  if (next_use_[reg] != kAfterCall && (next_use_[reg] != kFar || !is_clean(reg))) return false;
  spill(reg);
  release(reg);
  return true;
}

void Allocator::allocate_call(const Instr& instr) {
  const std::span<const Transfer> transfers = function_->transfers(instr);
  for (const Transfer transfer : transfers) {
    moves_.add(Place::in_register(transfer.reg), place_of(transfer.value));
  }
  for (std::uint32_t i = 0; i < transfers.size(); ++i) {
    if (!liveness_.survives(instr.first_transfer + i)) kill(transfers[i].value);
  }
  for (const Reg reg : Each{state_.used}) {
    spill(reg);
    release(reg);
  }
  if (instr.has(kNeedsFrame)) set_frame(true);
  moves_.resolve(out_.step_pool);
  if (instr.has(kLeaves)) set_frame(false);
  const std::uint32_t safepoint = instr.has(kSafepoint) ? record_safepoint() : 0;
  out_.step_pool.push_back({.kind = StepKind::Instr,
                            .has_frame = state_.has_frame,
                            .instr = at_,
                            .safepoint = safepoint});
}

// A pointer that is both in a register and in its slot must be updated in both.
std::uint32_t Allocator::record_safepoint() {
  std::erase_if(pointers_, [&](VReg value) { return is_live_[value] == 0; });
  if (pointers_.size() > most_listed(shared_)) share_spilled_pointers();
  Safepoint safepoint{.first_spilled = static_cast<std::uint32_t>(out_.spilled_pool.size()),
                      .shared = shared_};
  for (const Reg reg : Each{state_.used}) {
    if (function_->kinds[state_.holds[reg]] == Kind::Pointer) safepoint.registers |= set_of(reg);
  }
  for (const VReg value : pointers_) {
    if (!is_in_slot(value)) continue;
    out_.spilled_pool.push_back(value);
    ++safepoint.spilled_count;
  }
  out_.safepoints.push_back(safepoint);
  return static_cast<std::uint32_t>(out_.safepoints.size() - 1);
}

// Within a block, a value that is in its slot stays there until it dies.
void Allocator::share_spilled_pointers() {
  for (const VReg value : pointers_) {
    if (is_in_slot(value)) shared_ = out_.sets.with(shared_, index_of(value));
  }
  std::erase_if(pointers_, [&](VReg value) { return is_in_slot(value); });
}

// If none is free, it evicts the value that is needed latest.
Reg Allocator::take_register(VReg value, Reg wish, RegSet excluded) {
  const RegSet allowed = banks_[bank(value)] & ~excluded;
  if (claim(wish, allowed)) return wish;
  const RegSet free = allowed & ~state_.used;
  if (free != 0) return first_of(bank(value), free);
  const auto rank = [&](Reg reg) {
    return std::uint64_t{next_use_[reg] - at_} * (is_clean(reg) ? 2 : 1);  // No store is needed.
  };
  Reg victim = *Each{allowed};
  for (const Reg reg : Each{allowed}) {
    if (rank(reg) > rank(victim)) victim = reg;
  }
  spill(victim);
  release(victim);
  return victim;
}

Reg Allocator::first_of(unsigned bank, RegSet choices) const {
  if ((choices & ~reserved_) != 0) choices &= ~reserved_;
  return *std::ranges::find_if(target_.registers[bank],
                               [&](Reg reg) { return (choices & set_of(reg)) != 0; });
}

Reg Allocator::wish_of(VReg value) {
  for (unsigned i = 0; i < kLongestHintChain && value != kNoVReg; ++i) {
    const Hint hint = liveness_.hint(value);
    if (hint.reg != kNoReg) return hint.reg;
    value = hint.partner;
  }
  return kNoReg;
}

void Allocator::hold(Reg reg, VReg value, NextUse next_use, bool is_clean) {
  state_.holds[reg] = value;
  state_.used |= set_of(reg);
  if (is_clean) state_.clean |= set_of(reg);
  register_of_[value] = reg;
  next_use_[reg] = next_use;
}

void Allocator::release(Reg reg) {
  register_of_[state_.holds[reg]] = kNoReg;
  state_.used &= ~set_of(reg);
  state_.clean &= ~set_of(reg);
}

void Allocator::spill(Reg reg) {
  if (is_clean(reg)) return;
  set_frame(true);
  move(Place::slot_of(state_.holds[reg]), Place::in_register(reg));
  slots_.occupy(state_.holds[reg], at_, block_end_ - 1);
  state_.clean |= set_of(reg);
}

void Allocator::kill(VReg value) {
  is_live_[value] = 0;
  const Reg reg = register_of_[value];
  if (reg == kNoReg || is_clean(reg)) slots_.release(value, at_);
  if (reg != kNoReg) release(reg);
  shared_ = out_.sets.without(shared_, index_of(value));
}

void Allocator::move(Place to, Place from) {
  out_.step_pool.push_back({.kind = StepKind::Move, .to = to, .from = from});
}

void Allocator::set_frame(bool has_frame) {
  if (std::exchange(state_.has_frame, has_frame) == has_frame) return;
  out_.step_pool.push_back({.kind = has_frame ? StepKind::OpenFrame : StepKind::CloseFrame});
}

void Allocator::adopt(const State& state) {
  for (const Reg reg : Each{state_.used}) register_of_[state_.holds[reg]] = kNoReg;
  state_ = state;
  for (const Reg reg : Each{state_.used}) register_of_[state_.holds[reg]] = reg;
}

Place Allocator::place_of(VReg value) const {
  if (is_constant(value)) return Place::constant(value);
  const Reg reg = register_of_[value];
  return reg == kNoReg ? Place::slot_of(value) : Place::in_register(reg);
}

}  // namespace simile::regalloc
