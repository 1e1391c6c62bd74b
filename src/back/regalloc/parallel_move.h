// Orders moves that must seem to happen at once, in time linear in their number.
#pragma once

#include <cstdint>
#include <vector>

#include "back/regalloc/allocation.h"

namespace simile::regalloc {

class ParallelMove {
 public:
  // The registers in `swappable` can be exchanged; other cycles go through `scratch`.
  ParallelMove(RegSet swappable, Reg scratch) : swappable_(swappable), scratch_(scratch) {}

  void reserve(std::uint32_t value_count);
  // No two moves may have the same destination.
  void add(Place to, Place from) {
    if (to != from) moves_.push_back({to, from});
  }
  // Appends the steps, and forgets the moves.
  void resolve(std::vector<Step>& steps);

 private:
  static constexpr std::uint32_t kNoMove = UINT32_MAX;
  struct Move {
    Place to;
    Place from;
  };
  struct Use {
    std::uint32_t readers = 0;
    std::uint32_t writer = kNoMove;  // The move into this place, while it is still to be made.
  };

  void make_chain(Place to, std::vector<Step>& steps);
  void make_cycle(Place start, std::vector<Step>& steps);
  Place source_of(Place to) const { return moves_[uses_[to.code()].writer].from; }
  bool is_pending(Place to) const { return uses_[to.code()].writer != kNoMove; }

  RegSet swappable_;
  Reg scratch_;
  std::vector<Move> moves_;
  std::vector<Use> uses_;  // Indexed by Place::code.
};

}  // namespace simile::regalloc
