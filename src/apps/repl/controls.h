// The settings of the library's structure Control that change how source is read.
#pragma once

#include "front/project/resolve.h"

namespace simile::repl {

// The defaults are those of lib/smlnj/control.sml.
struct Controls {
  bool is_lazy = false;
  bool is_successor_ml = false;
  syntax::Report nonexhaustive_bind = syntax::Report::Warn;
  syntax::Report nonexhaustive_match = syntax::Report::Warn;
  syntax::Report redundant_match = syntax::Report::Warn;
};

// Only a change takes effect, so that the command line's annotations hold until then.
void apply_changes(const Controls& before, const Controls& now, project::Options& options);

}  // namespace simile::repl
