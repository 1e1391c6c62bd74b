#include "back/regalloc/parallel_move.h"

namespace simile::regalloc {

void ParallelMove::reserve(std::uint32_t value_count) {
  if (uses_.size() < kMaxRegisters + value_count) uses_.resize(kMaxRegisters + value_count);
}

void ParallelMove::resolve(std::vector<Step>& steps) {
  for (std::uint32_t i = 0; i < moves_.size(); ++i) {
    uses_[moves_[i].to.code()].writer = i;
    if (!moves_[i].from.is_constant()) ++uses_[moves_[i].from.code()].readers;
  }
  for (const Move& move : moves_) make_chain(move.to, steps);
  for (const Move& move : moves_) {
    if (is_pending(move.to)) make_cycle(move.to, steps);
  }
  moves_.clear();
}

// Writes `to` if nothing needs what it holds, which may free the source to be written in turn.
void ParallelMove::make_chain(Place to, std::vector<Step>& steps) {
  while (is_pending(to) && uses_[to.code()].readers == 0) {
    const Place from = source_of(to);
    steps.push_back({.kind = StepKind::Move, .to = to, .from = from});
    uses_[to.code()].writer = kNoMove;
    if (from.is_constant()) return;
    --uses_[from.code()].readers;
    to = from;
  }
}

void ParallelMove::make_cycle(Place start, std::vector<Step>& steps) {
  bool swaps = true;
  Place at = start;
  do {
    swaps = swaps && at.is_register() && (swappable_ & set_of(at.reg())) != 0;
    at = source_of(at);
  } while (at != start);

  const Place scratch = Place::in_register(scratch_);
  if (!swaps) steps.push_back({.kind = StepKind::Move, .to = scratch, .from = start});
  for (Place from = source_of(at); from != start; at = from, from = source_of(at)) {
    steps.push_back({.kind = swaps ? StepKind::Swap : StepKind::Move, .to = at, .from = from});
    uses_[at.code()] = {};
  }
  if (!swaps) steps.push_back({.kind = StepKind::Move, .to = at, .from = scratch});
  uses_[at.code()] = {};
}

}  // namespace simile::regalloc
