// Terms as SML, with the parentheses that they need and no others.
#pragma once

#include "apps/step/fixities.h"
#include "apps/step/term.h"
#include "support/pretty.h"

namespace simile::step {

// A highlight lies between kHighlightOn and kHighlightOff (see trace.h).
pretty::Document print(const Term& term, const Names& names, const Fixities& fixities);

}  // namespace simile::step
