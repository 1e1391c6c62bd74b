// Hints for syntax errors that come from the habits of other languages, or from common slips. Each
// function returns an empty hint if it has nothing to offer.
#pragma once

#include <optional>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"

namespace simile::syntax {

// A habit of another language that shows in the line or two before the error. If there is one, it
// is preferred to every other message.
std::optional<Diagnostic> foreign_habit_before(const Tree& tree, const Token* unexpected);

// A hint that follows from the unexpected token, in any phrase.
Hint hint_for_token(const Token* unexpected, const Token* previous);

// If there is a hint, `found` was written in place of `wanted`.
Hint hint_for_confusion(TokenKind wanted, const Token* found);

// A hint for a phrase that `opener` began, and in which `wanted` should have come next.
Hint hint_for_unclosed(const Token* opener, TokenKind wanted, const Token* unexpected,
                       bool at_expression);

// A hint for a token that cannot stand at top level.
Hint hint_for_stray(const Token* unexpected, bool at_expression);

// What was written in place of the `=` after the left side of a `val` or a clause, if the tokens
// from `first` up to `unexpected` show it.
std::optional<Diagnostic> slip_in_left_side(const Tree& tree, const Token* first,
                                            const Token* unexpected);

}  // namespace simile::syntax
