// A program as text: for GNU `as`, with the user's source lines as comments, or as LIR.
#pragma once

#include <cstdint>
#include <string>

#include "back/emit/options.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::link {

enum class Extent : std::uint8_t {
  UsersCode,  // The user's functions alone, which cannot be linked.
  Whole,
};

// These throw LimitError, as `compile` does.
std::string assembly(const ssa::Program& program, const Sources& sources, emit::Options options,
                     Extent extent);
std::string lir_text(const ssa::Program& program, emit::Options options, Extent extent);

}  // namespace simile::link
