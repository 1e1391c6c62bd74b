// Steps through an expression as the options say, for a command that writes to standard output.
#pragma once

#include <string>

#include "apps/step/options.h"
#include "apps/step/trace.h"

namespace simile::step {

struct Presentation {
  std::string text;  // Empty for `--interactive`, which has shown its steps already.
  Ending ending;     // A comparison counts as stopped only if every strategy was.
};

// The subject must have the selection that the options name.
Presentation present(Subject subject, core::ExpId exp, const Options& options, bool has_colour);

}  // namespace simile::step
