// Core as text, for dumps and tests.
#pragma once

#include <span>
#include <string>

#include "front/core/core.h"
#include "support/place_marks.h"

namespace simile::core {

// Variables and type variables are numbered in order of appearance, so the text of some
// declarations does not depend on what else the program holds.
std::string print(const Program& program, std::span<const DecId> decs, const Symbols& symbols,
                  PlaceMarks marks = PlaceMarks::Without);

}  // namespace simile::core
