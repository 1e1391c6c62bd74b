// Turns the run of a counted loop into a Kernel, if it can.
//
// All lanes have one width. A lane holds a narrower value extended with zeros, and of a wider one
// the low bits, which is enough for sums, products and bitwise operations.
#pragma once

#include <optional>
#include <vector>

#include "middle/passes/loop_facts.h"
#include "middle/ssa/kernel.h"

namespace simile::ssa {

struct VectorPlan {
  // How the caller makes one of the kernel's parameters, after the first, from a value of the loop.
  struct Argument {
    enum class Kind : std::uint8_t {
      Sequence,
      Start,  // The value in the first turn, as 64 bits.
      Index,  // Likewise, but the kernel changes it.
      Room,   // How much each lane may add to this sum, or take from it, with no overflow.
    };
    Kind kind;
    Value value;

    bool operator==(const Argument&) const = default;
  };
  struct Access {
    Value sequence;
    Value index;
    std::int64_t stride;
  };
  // If the two are in one sequence, the store's index must not be ahead of the other's by any
  // number of turns from `nearest` to `farthest`. If they go opposite ways, they must not meet.
  struct Hazard {
    Access store;
    Access other;
    std::int64_t nearest;
    std::int64_t farthest;
  };

  Kernel kernel;
  std::vector<Argument> arguments;
  std::vector<Hazard> hazards;
  std::vector<Value> sums;        // The header's parameter for each of the kernel's.
  std::vector<Value> small_sums;  // They cannot overflow if they start small.

  std::int64_t lanes() const { return Kernel::kWidestVector / kernel.lane; }
};

std::optional<VectorPlan> vectorise(const LoopFacts& facts);

}  // namespace simile::ssa
