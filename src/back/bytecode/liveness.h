// Where each register of a function holds a value that may still be read.
#pragma once

#include <cstdint>
#include <vector>

#include "back/bytecode/module.h"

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

struct Liveness {
  // For each register. It starts at kEntry if a value is needed there.
  std::vector<Lifetime> lifetimes;
  std::vector<std::uint32_t> labels;  // The index of each label's instruction.
};

// The function's operands must be valid. The time is linear in the total size of the live sets.
Liveness analyse_liveness(const Function& function);

}  // namespace simile::bytecode
