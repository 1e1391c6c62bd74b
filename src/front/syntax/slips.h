// Hints for syntax errors that come from the habits of other languages, or from common slips.
#pragma once

#include <string>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"

namespace simile::syntax {

// What the line or two before the error give away. Nothing can explain the error better.
Label foreign_habit_before(const Tree& tree, const Token* unexpected);

// What the unexpected token gives away, wherever it stands. Empty if it says nothing.
std::string hint_for_token(const Token* unexpected, const Token* previous);

// For a phrase that `opener` began, and in which `wanted` should have come next.
std::string hint_for_unclosed(const Token* opener, TokenKind wanted, const Token* unexpected,
                              bool at_expression);

}  // namespace simile::syntax
