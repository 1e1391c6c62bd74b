// Recognises files that are not Standard ML at all, so that each gets one error and not dozens.
#pragma once

#include <optional>

#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::syntax {

// The error for a file in UTF-16, which nothing in Simile reads.
std::optional<Diagnostic> wrong_encoding(const SourceFile& file);

// That error, or the one for a project file, C, machine code, or a lexer's or parser's source.
std::optional<Diagnostic> foreign_text(const SourceFile& file);

}  // namespace simile::syntax
