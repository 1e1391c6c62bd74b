// The types to show in the text: of what `val` binds, and of a function's parameters and result.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct InlayType {
  std::uint32_t position;
  std::string label;
};

std::vector<InlayType> inlay_types(const View& view, Span range);

// The type of a function's result, after the arguments of its first clause.
elab::Ty result_type(const View& view, const syntax::FunBind& function, const model::Name& name);

}  // namespace simile::lsp
