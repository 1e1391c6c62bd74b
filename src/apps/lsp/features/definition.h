// The places to jump to from a name.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

// From a definition itself, it leads to the specifications that it meets.
std::vector<Span> definitions(const View& view, const model::Name& name);
// The specifications that the name's definition meets.
std::vector<Span> specifications(const View& view, const model::Name& name);
// The definitions that meet the name's specification.
std::vector<Span> implementations(const View& view, const model::Name& name);
// The declarations of the types that make up the name's type.
std::vector<Span> type_definitions(const View& view, const model::Name& name);
// The file that is named at this position of a project file. It is empty if there is none.
std::string named_file(const Analysis& analysis, std::uint32_t position);

}  // namespace simile::lsp
