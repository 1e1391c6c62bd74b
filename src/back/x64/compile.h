// The x86-64 back end's entry point.
#pragma once

#include "back/link/image.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::x64 {

// Takes a program as ssa::Pipeline leaves it. Throws LimitError if it does not fit the address map.
link::Image compile(const ssa::Program& program, const Sources& sources);

}  // namespace simile::x64
