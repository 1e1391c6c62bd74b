// Where each register of a function holds a value that may still be read.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "back/bytecode/module.h"
#include "support/id_sets.h"

namespace simile::bytecode {

// An instruction has three moments: it reads its operands, it runs, and it writes its results.
using Moment = std::uint32_t;
constexpr Moment reading(std::size_t instr) { return static_cast<Moment>(3 * instr + 1); }
constexpr Moment running(std::size_t instr) { return reading(instr) + 1; }
constexpr Moment writing(std::size_t instr) { return reading(instr) + 2; }
inline constexpr Moment kEntry = 0;  // When the parameters are written.

struct Interval {
  Moment from;
  Moment to;  // Not included.
};

using Lifetime = std::vector<Interval>;  // The intervals are sorted and disjoint.

// Exactly the registers of type ptr that are live at some moment.
struct LivePointers {
  std::vector<std::uint32_t> listed;
  IdSet shared = IdSet::Empty;  // The others. It may also hold registers of other types.
};

struct Liveness {
  // For each register. It starts at kEntry if a value is needed there. In a huge function it may be
  // one interval from the first moment to the last, which leaves out the holes.
  std::vector<Lifetime> lifetimes;
  std::vector<std::uint32_t> labels;   // The index of each label's instruction.
  std::vector<LivePointers> pointers;  // For each safepoint.
  IdSets sets;
};

// The function's operands must be valid. The safepoints must be in order, and none a `writing`.
Liveness analyse_liveness(const Function& function, std::span<const Moment> safepoints = {});

}  // namespace simile::bytecode
