// The options between `@MLton` and `--`, which programs built by `simile mlton` take.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "abi/object.h"

namespace simile::runtime {

struct MltonOptions {
  abi::Word max_heap = 0;  // In bytes of live data, or 0 if no option limits it.
  bool messages = false;
  bool summary = false;
  bool stop = false;  // Any later `@MLton` is an ordinary argument.
};

// A message about it is the option's name followed by the problem.
struct BadMltonOption {
  const char* name;
  const char* problem;
};

// Adds to `options` the words of one group, without its `@MLton` and `--`.
std::optional<BadMltonOption> read_mlton_options(std::span<const char* const> words,
                                                 MltonOptions& options);

// Adds to `options` the groups at the front of a program's arguments, and returns how many
// arguments they fill. A malformed group ends the program.
std::size_t take_mlton_options(std::span<const char* const> arguments, MltonOptions& options);

}  // namespace simile::runtime
