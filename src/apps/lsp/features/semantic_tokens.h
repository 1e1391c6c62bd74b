// The kind of each name, for colouring. An editor's own grammar colours the rest.
#pragma once

#include <array>
#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

// The protocol's names, in the order of model::Kind, and then that of a function.
inline constexpr std::array kTokenTypes = {"variable",      "enumMember", "event",   "type",
                                           "namespace",     "interface",  "class",   "operator",
                                           "typeParameter", "property",   "function"};
inline constexpr std::array kTokenModifiers = {"declaration", "defaultLibrary"};

// Five numbers for each name, in the protocol's relative encoding.
std::vector<std::uint32_t> semantic_tokens(const View& view, Span range);

}  // namespace simile::lsp
