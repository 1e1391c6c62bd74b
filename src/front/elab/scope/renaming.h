// A project file's `structure A = B`, and likewise for signatures and functors.
#pragma once

#include <span>

#include "front/elab/context.h"

namespace simile::elab {

// A basis of only the new names. Reports an old name that `basis` lacks, or a new one given twice.
BasisId rename_modules(Context& context, BasisId basis, std::span<const Renaming> renamings);

}  // namespace simile::elab
