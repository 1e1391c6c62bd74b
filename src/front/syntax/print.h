// Tokens and syntax trees as text, for `simile emit`.
#pragma once

#include <string>

#include "front/syntax/tree.h"
#include "support/place_marks.h"

namespace simile::syntax {

// Gives a line for each token, with its line and column, its kind and its text.
std::string print_tokens(const SourceFile& file, Items<Token> tokens);

// Each node is `(kind part ...)`. Names and constants are as written.
std::string print_tree(const Tree& tree, PlaceMarks marks = PlaceMarks::Without);

}  // namespace simile::syntax
