// Hints for syntax errors that come from the habits of other languages, or from common slips.
#pragma once

#include <string>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"

namespace simile::syntax {

// A habit of another language that shows in the line or two before the error. If there is one, it
// is preferred to every other hint.
Label foreign_habit_before(const Tree& tree, const Token* unexpected);

// A hint that follows from the unexpected token, in any phrase. Empty if there is none.
std::string hint_for_token(const Token* unexpected, const Token* previous);

// A hint for a phrase that `opener` began, and in which `wanted` should have come next.
std::string hint_for_unclosed(const Token* opener, TokenKind wanted, const Token* unexpected,
                              bool at_expression);

}  // namespace simile::syntax
