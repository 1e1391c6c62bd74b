// A program as text for GNU `as`, with the user's source lines as comments.
#pragma once

#include <cstdint>
#include <string>

#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::x64 {

enum class Extent : std::uint8_t {
  UsersCode,  // The user's functions alone, which cannot be linked.
  Whole,      // To be linked ahead of the runtime, with each section at its address in the ABI.
};

// Throws LimitError, as `compile` does.
std::string assembly(const ssa::Program& program, const Sources& sources, Extent extent);

}  // namespace simile::x64
