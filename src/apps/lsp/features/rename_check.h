// Tries a renaming on a copy of the project, so that the compiler itself is the judge of it.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct Renaming {
  std::string from;
  std::string to;
  model::Kind kind;
};

// Edits to one file, in order. Their spans are those of `analysis`.
struct FileEdits {
  Analysis* analysis;
  std::vector<Edit> edits;
};

// Makes the edits in `texts`.
void apply_edits(const FileEdits& file, Texts& texts);

// Throws Refusal if the edited texts bring an error, or if any name would mean something else. The
// analysis is finished.
void check_renaming(Analysis& analysis, Texts& edited, const Renaming& renaming);

}  // namespace simile::lsp
