// The runs of instructions that have a handler: each opcode alone, and then the fusions.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "back/vm/opcodes.h"

namespace simile::vm {

// A run's opcodes as one number, the first in the highest bits. An empty run is 0.
using Run = std::uint64_t;
inline constexpr unsigned kBitsPerOpcode = 9;
inline constexpr std::size_t kLongestRun = 64 / kBitsPerOpcode;

constexpr Run run_part(Opcode opcode, std::size_t position) {
  return (static_cast<Run>(opcode) + 1) << (kBitsPerOpcode * (kLongestRun - 1 - position));
}
constexpr Opcode first_of(Run run) { return static_cast<Opcode>(run / run_part(Opcode{}, 0) - 1); }
constexpr Run rest_of(Run run) { return (run - run_part(first_of(run), 0)) << kBitsPerOpcode; }

template <Opcode... kOpcodes>
constexpr Run fuse() {
  static_assert(sizeof...(kOpcodes) <= kLongestRun && (can_be_fused(kOpcodes) && ...));
  Run run = 0;
  std::size_t position = 0;
  ((run |= run_part(kOpcodes, position++)), ...);
  return run;
}

#define SIMILE_ALONE(id, ...) run_part(Opcode::id, 0),
inline constexpr std::size_t kOpcodeCount =
    std::to_array<Run>({SIMILE_VM_OPCODES(SIMILE_ALONE)}).size();
static_assert(kOpcodeCount < (1U << kBitsPerOpcode));

// An opcode is the index of its own run. The fusions are sorted.
inline constexpr auto kRuns = [] {
  using enum Opcode;
  auto runs = std::to_array<Run>({SIMILE_VM_OPCODES(SIMILE_ALONE)
#include "back/vm/fusions.inc"
  });
  std::sort(runs.begin() + kOpcodeCount, runs.end());
  return runs;
}();
#undef SIMILE_ALONE

}  // namespace simile::vm
