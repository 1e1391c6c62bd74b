// The check that formatting has changed nothing but layout.
#pragma once

#include "apps/format/writer.h"

namespace simile::format {

// Whether two files have the same tokens and comments, in the same order. Inside a comment or the
// gap of a string, only the blanks that start or end a line may differ.
bool is_unchanged(const Lexed& before, const Lexed& after);

}  // namespace simile::format
