// What the environment says about a program's limits.
#pragma once

#include <optional>
#include <string_view>

#include "abi/object.h"

namespace simile::runtime {

// The addresses below the ML stack that catch an overflow. No frame of the VM is larger, and native
// code probes a frame that might be.
inline constexpr abi::Word kStackGuardSize = abi::Word{16} << 20U;

struct Settings {
  abi::Word max_stack = 0;     // SIMILE_MAX_STACK, in bytes.
  abi::Word max_heap = 0;      // SIMILE_MAX_HEAP, in bytes.
  bool stress = false;         // SIMILE_GC_STRESS
  bool signal_stress = false;  // SIMILE_SIGNAL_STRESS
  bool statistics = false;     // SIMILE_GC_STATS
  bool messages = false;       // A line for each collection; MLton.GC.setMessages asks for it.
};

// What the system lets the process have, as runtime/os/limits.h describes it.
struct SystemLimits {
  abi::Word physical;
  abi::Word cgroup;
  abi::Word addresses;
  abi::Word writable;
};

abi::Word default_max_stack(const SystemLimits& limits);
abi::Word default_max_heap(const SystemLimits& limits, abi::Word max_stack);

// A malformed setting ends the program.
Settings read_settings();

// A number of bytes from 1M to 4096G, such as "512M", "2g" or "8GiB".
std::optional<abi::Word> parse_size(std::string_view text);

}  // namespace simile::runtime
