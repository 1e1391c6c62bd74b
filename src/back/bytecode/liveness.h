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

using Lifetime = std::vector<Interval>;  // In order, and apart.

struct Liveness {
  std::vector<Lifetime> lifetimes;    // By register. One that starts at kEntry needs a value there.
  std::vector<std::uint32_t> labels;  // The instruction of each.
};

// The function's operands must be valid. The time is linear in the total size of the live sets.
Liveness analyse_liveness(const Function& function);

}  // namespace simile::bytecode
