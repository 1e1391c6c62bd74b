// Tries a renaming on a copy of the project, so that the compiler itself is the judge of it.
#pragma once

#include <span>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct Renaming {
  std::string from;
  std::string to;
  model::Kind kind;
};

// Throws Refusal if the edits bring an error, or if any name would mean something else. They are in
// order, and the analysis is finished.
void check_renaming(Analysis& analysis, std::span<const Edit> edits, const Renaming& renaming);

}  // namespace simile::lsp
