// Decides what the registers hold where jumps arrive, and makes each jump bring that about.
#include <algorithm>
#include <bit>
#include <tuple>

#include "back/regalloc/allocator.h"

namespace simile::regalloc {
namespace {

// In a loop that calls, this many registers are left for values that last only a moment.
constexpr int kWorkingRegisters = 3;

bool contains(IdRange<VReg> range, VReg value) {
  return index_of(value) >= range.first && index_of(value) < range.last;
}

}  // namespace

void Allocator::enter_by_jumps(BlockId id) {
  std::span<const BlockId> predecessors = flow_.predecessors(id);
  while (predecessors.back() >= id) predecessors = predecessors.first(predecessors.size() - 1);
  const BlockId leader = choose_leader(predecessors);
  const bool is_header = flow_.is_header(id);

  adopt(exits_[leader]);
  const bool leader_has_frame = state_.has_frame;
  candidates_.clear();
  if (is_header) propose_for_loop(id);
  propose_params(id, leader);
  if (!is_header) propose_for_join(id, predecessors);
  State entry = seat_candidates(id);
  entry.has_frame = mark_spilled(id, predecessors, entry) || leader_has_frame;

  for (const BlockId predecessor : predecessors) {
    adopt(exits_[predecessor]);
    connect(predecessor, id, entry);
  }
  adopt(entry);
  if (!is_header) return;
  entries_[id] = entry;
  for (const Reg reg : Each{entry.used}) liveness_.hint(entry.holds[reg]).reg = reg;
}

void Allocator::leave_by_jump(BlockId id) {
  const BlockId target = function_->successors(id)[0];
  if (target <= id) return connect(id, target, entries_[target]);
  // Invite the jumps that are still to come to use the same registers.
  if (function_->blocks[id].is_cold) return;
  const std::span<const Transfer> arguments = function_->transfers(function_->last(id));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const VReg param = function_->blocks[target].params[i];
    const Place place = place_of(arguments[i].value);
    if (place.is_register() && wish_of(param) == kNoReg) liveness_.hint(param).reg = place.reg();
  }
}

// The predecessor that should need no moves: the one that is likeliest to have made no call.
BlockId Allocator::choose_leader(std::span<const BlockId> predecessors) const {
  return *std::ranges::max_element(predecessors, {}, [&](BlockId block) {
    const State& exit = exits_[block];
    return std::tuple(!function_->blocks[block].is_cold, !exit.has_frame, std::popcount(exit.used));
  });
}

void Allocator::propose_params(BlockId id, BlockId leader) {
  const Block& block = function_->blocks[id];
  const std::span<const Transfer> arguments = function_->transfers(function_->last(leader));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const NextUse first_use = liveness_.first_use(block.params[i]);
    if (first_use == kDead) continue;
    const Place place = place_of(arguments[i].value);
    candidates_.push_back({.value = block.params[i],
                           .distance = first_use - block.first,
                           .reg = place.is_register() ? place.reg() : kNoReg,
                           .is_param = true});
  }
}

// Keeps what the leader has in registers, unless others would load it with little to gain.
void Allocator::propose_for_join(BlockId id, std::span<const BlockId> predecessors) {
  const std::size_t first = candidates_.size();
  for (const Live live : liveness_.live_in(id)) {
    const Reg reg = register_of_[live.value];
    if (reg != kNoReg)
      candidates_.push_back({live.value, live.distance, reg, false, is_clean(reg)});
  }
  const std::span<Candidate> held = std::span(candidates_).subspan(first);
  const RegSet clean_in_leader = state_.clean;
  RegSet missing = 0;
  for (const BlockId predecessor : predecessors) {
    adopt(exits_[predecessor]);
    const bool matters = !function_->blocks[predecessor].is_cold || function_->blocks[id].is_cold;
    for (Candidate& candidate : held) {
      const Reg reg = register_of_[candidate.value];
      if (reg == kNoReg && matters) missing |= set_of(candidate.reg);
      if (reg != kNoReg && !is_clean(reg)) candidate.is_clean = false;
    }
  }
  const bool in_loop = flow_.loop_of(id) != kNoLoop;
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    if (candidate.is_param || (missing & set_of(candidate.reg)) == 0) return false;
    if ((clean_in_leader & set_of(candidate.reg)) == 0) return candidate.distance >= kFar;
    return !in_loop || candidate.distance >= kUnlikely;
  });
}

// Values from outside get the registers that the loop's own values leave, the soonest used first.
// If the loop may push them out, they are stored before it and not in each iteration.
void Allocator::propose_for_loop(BlockId header) {
  const LoopSummary& loop = liveness_.loop(header);
  std::array<int, kBanks> invariants{};
  std::array<int, kBanks> used{};
  for (const Live live : liveness_.live_in(header)) {
    ++invariants[bank(live.value)];
    const Reg reg = register_of_[live.value];
    if (live.distance < kUnlikely) {
      ++used[bank(live.value)];
    } else if (reg == kNoReg || loop.calls || live.distance >= kFar) {
      continue;
    }
    candidates_.push_back({live.value, live.distance, reg, false, reg == kNoReg || is_clean(reg)});
  }
  std::array<int, kBanks> room{};
  std::array<bool, kBanks> is_tight{};
  for (unsigned i = 0; i < kBanks; ++i) {
    const int registers = std::popcount(banks_[i]);
    const int own = static_cast<int>(loop.pressure[i]) - invariants[i];
    room[i] = registers - own - std::popcount(loop.clobbers & banks_[i]) / 2;
    if (loop.calls) {
      const auto params = static_cast<int>(function_->blocks[header].params.size());
      room[i] = std::max(room[i], registers - params - kWorkingRegisters);
    }
    is_tight[i] = used[i] > room[i];
    if (is_tight[i]) --room[i];  // The others pass through a register when they are used.
  }
  std::ranges::sort(candidates_, {},
                    [](const Candidate& c) { return std::pair(c.distance, c.value); });
  std::size_t kept = 0;
  for (Candidate candidate : candidates_) {
    if (room[bank(candidate.value)]-- <= 0) continue;
    candidate.is_clean |= loop.calls || is_tight[bank(candidate.value)];
    candidates_[kept++] = candidate;
  }
  candidates_.resize(kept);
}

// Gives registers to as many candidates as fit. Each prefers the one that it has in the leader, and
// then its hint, except that a parameter of a join within a loop tries its hint first.
Allocator::State Allocator::seat_candidates(BlockId id) {
  std::array<int, kBanks> room{std::popcount(banks_[0]), std::popcount(banks_[1])};
  if (std::ssize(candidates_) > std::min(room[0], room[1])) {
    std::ranges::stable_sort(candidates_, {}, &Candidate::distance);
    std::erase_if(candidates_, [&](const Candidate& c) { return room[bank(c.value)]-- <= 0; });
  }
  State entry;
  const bool is_header = flow_.is_header(id);
  const RegSet avoided = is_header ? liveness_.loop(id).clobbers : 0;
  const auto seat = [&](Candidate& candidate, Reg reg, RegSet taken) {
    if (reg == kNoReg || (taken & set_of(reg)) != 0) return;
    entry.holds[reg] = std::exchange(candidate.value, kNoVReg);
    entry.used |= set_of(reg);
    if (candidate.is_clean) entry.clean |= set_of(reg);
  };
  const auto offer = [&](auto register_for) {
    for (Candidate& candidate : candidates_) {
      if (candidate.value != kNoVReg)
        seat(candidate, register_for(candidate), entry.used | avoided);
    }
  };
  const auto wish = [&](const Candidate& c) { return wish_of(c.value); };
  offer([](const Candidate& c) { return c.is_param ? kNoReg : c.reg; });
  if (!is_header && flow_.loop_of(id) != kNoLoop) offer(wish);
  offer([](const Candidate& c) { return c.reg; });
  offer(wish);
  for (Candidate& candidate : candidates_) {
    if (candidate.value == kNoVReg) continue;
    RegSet free = banks_[bank(candidate.value)] & ~entry.used;
    if ((free & ~avoided) != 0) free &= ~avoided;
    seat(candidate, first_of(bank(candidate.value), free), 0);
  }
  return entry;
}

// Notes which values the block expects in their slots, and tells whether there are any.
bool Allocator::mark_spilled(BlockId id, std::span<const BlockId> predecessors,
                             const State& entry) {
  adopt(entry);
  bool any = false;
  const auto mark = [&](VReg value) {
    if (!is_in_slot(value)) return;
    spilled_at_[value] = id;
    any = true;
  };
  for (const Live live : liveness_.live_in(id)) mark(live.value);
  for (const VReg param : function_->blocks[id].params) {
    if (liveness_.first_use(param) != kDead) mark(param);
  }
  if (liveness_.distant(id) == IdSet::Empty) return any;
  // Of the distant values, only those that a predecessor has yet to store need the mark.
  for (const BlockId predecessor : predecessors) {
    const State& exit = exits_[predecessor];
    for (const Reg reg : Each{exit.used & ~exit.clean}) {
      if (is_distant(id, exit.holds[reg])) mark(exit.holds[reg]);
    }
  }
  return true;
}

// A back edge stores only parameters: whatever else the header expects in a slot is still there.
void Allocator::connect(BlockId from, BlockId to, const State& entry) {
  const std::uint32_t first_step = step_count();
  block_end_ = function_->blocks[from].end;
  at_ = block_end_ - 1;
  if (entry.has_frame) set_frame(true);
  if (from < to) {
    for (const Reg reg : Each{state_.used & ~state_.clean}) {
      if (spilled_at_[state_.holds[reg]] == to) spill(reg);
    }
  }
  const IdRange<VReg> params = function_->blocks[to].params;
  const std::span<const Transfer> arguments = function_->transfers(function_->last(from));
  seated_.assign(params.size(), kNoReg);
  for (const Reg reg : Each{entry.used}) {
    const VReg value = entry.holds[reg];
    if (contains(params, value)) {
      seated_[index_of(value) - params.first] = reg;
    } else {
      moves_.add(Place::in_register(reg), place_of(value));
    }
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const VReg argument = arguments[i].value;
    if (seated_[i] != kNoReg) {
      moves_.add(Place::in_register(seated_[i]), place_of(argument));
    } else if (liveness_.first_use(params[i]) != kDead) {
      slots_.occupy(params[i], at_, at_);
      if (argument != params[i]) moves_.add(Place::slot_of(params[i]), place_of(argument));
    }
  }
  moves_.resolve(out_.step_pool);
  set_frame(entry.has_frame);
  out_.blocks[from].edge = {first_step, step_count()};
}

}  // namespace simile::regalloc
