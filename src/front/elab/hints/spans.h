// Finds the parts of a file that a message marks or inspects.
#pragma once

#include "front/syntax/tree.h"

namespace simile::elab {

// The tokens that start inside `span`. They are part of `tree.tokens`, so their neighbours can be
// read.
syntax::Items<syntax::Token> tokens_in(const syntax::Tree& tree, Span span);

// The part of an expression that gives its result: the body of a `let`, or a sequence's last step.
Span result_span(const syntax::Tree& tree, syntax::ExpId id);

}  // namespace simile::elab
