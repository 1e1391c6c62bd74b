// What to show for the name or the token under the pointer.
#pragma once

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct Hover {
  Span span;
  std::string code;       // A specification, or a type.
  std::string type_here;  // It is empty unless it is more special than the one in `code`.
  std::string comment;
};

std::optional<Hover> hover(const View& view, std::uint32_t position);

}  // namespace simile::lsp
