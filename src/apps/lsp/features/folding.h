// The runs of lines that an editor can fold away.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct Fold {
  std::uint32_t first_line;  // It stays in view.
  std::uint32_t last_line;
  bool is_comment;
};

std::vector<Fold> folds(const View& view);

}  // namespace simile::lsp
