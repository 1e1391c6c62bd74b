// What a caller wants to know about a function before inlining or specialising it.
#pragma once

#include <cstdint>

#include "middle/ssa/program.h"

namespace simile::ssa {

// A set of parameters. Those past the 64th are never in it.
struct ParamSet {
  std::uint64_t bits = 0;
  bool contains(std::size_t i) const { return i < 64 && ((bits >> i) & 1U) != 0; }
  void add(std::size_t i) { bits |= i < 64 ? std::uint64_t{1} << i : 0; }
  void remove(std::size_t i) { bits &= ~(i < 64 ? std::uint64_t{1} << i : 0); }
};

struct Summary {
  std::uint32_t size = 0;
  bool calls_itself_last = false;
  bool is_recursive = false;  // It mentions itself other than in a tail call.
  bool may_return = false;
  ParamSet invariant{UINT64_MAX};  // Passed on unchanged wherever it mentions itself.
  ParamSet applied;                // It, or a field of it, is applied or given to another function.
};

Summary summarise(const Program& program, FunctionId function);

}  // namespace simile::ssa
