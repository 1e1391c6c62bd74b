// The type of the function that is being applied, with the argument at the cursor marked.
#pragma once

#include <optional>
#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct SignatureHelp {
  std::string label;
  // Offsets in `label`. Each curried argument is a parameter, or else each part of its tuple.
  std::vector<std::pair<std::size_t, std::size_t>> parameters;
  std::size_t active = 0;
  std::string comment;
};

std::optional<SignatureHelp> signature_help(const View& view, std::uint32_t position);

}  // namespace simile::lsp
