// Finds the parts of a file that a message marks or inspects.
#pragma once

#include "front/syntax/tree.h"
#include "support/diagnostic.h"

namespace simile::elab {

// The tokens that start inside `span`. They are part of `tree.tokens`, so their neighbours can be
// read.
syntax::Items<syntax::Token> tokens_in(const syntax::Tree& tree, Span span);

// The part of an expression that gives its result: the body of a `let`, or a sequence's last step.
Span result_span(const syntax::Tree& tree, syntax::ExpId id);

// Replaces one token by another, with spaces where the new one would run into its neighbours.
Fix replace_word(const Sources& sources, Span span, std::string_view word);

}  // namespace simile::elab
