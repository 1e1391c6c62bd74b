// The comment that documents a definition or a specification.
#pragma once

#include <cstdint>
#include <string>

#include "support/sources.h"

namespace simile::syntax {

// The comment directly above the declaration of the name that starts at `position`, without its
// brackets and margin. It is empty if there is none, and for a parameter. Only the text near the
// name is read, so the file needs no tree.
std::string comment_above(const SourceFile& file, std::uint32_t position);

}  // namespace simile::syntax
