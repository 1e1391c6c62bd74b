// What the environment says about a program's limits.
#pragma once

#include <optional>
#include <string_view>

#include "abi/object.h"

namespace simile::runtime {

struct Settings {
  abi::Word max_stack = 0;     // SIMILE_MAX_STACK, in bytes.
  abi::Word max_heap = 0;      // SIMILE_MAX_HEAP, in bytes of live data.
  bool stress = false;         // SIMILE_GC_STRESS
  bool signal_stress = false;  // SIMILE_SIGNAL_STRESS
  bool statistics = false;     // SIMILE_GC_STATS
  bool messages = false;       // A line for each collection; MLton.GC.setMessages asks for it.
};

// A malformed setting ends the program.
Settings read_settings();

// A number of bytes from 1M to 4096G, such as "512M", "2g" or "8GiB".
std::optional<abi::Word> parse_size(std::string_view text);

}  // namespace simile::runtime
