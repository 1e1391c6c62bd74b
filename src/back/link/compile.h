// A whole program as an image.
#pragma once

#include "back/emit/options.h"
#include "back/link/image.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::link {

// Takes a program as ssa::Pipeline leaves it. Throws LimitError if it is too large.
Image compile(const ssa::Program& program, const Sources& sources, emit::Options options);

}  // namespace simile::link
