// Keeps the text that `simile lex` and `simile yacc` add to the user's code out of messages.
#pragma once

#include <string_view>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::elab {

// Whether a generator wrote the text at this position, and did not copy it from a specification.
bool is_generated_text(const Sources& sources, std::uint32_t position);

// Removes the related places that are in such text, unless the mistake itself is.
void drop_generated_labels(const Sources& sources, Diagnostic& diagnostic);

// The hint, if any, that a generator left in case `name` is unbound at `position`.
std::string_view generators_hint(const syntax::Tree& tree, std::string_view name,
                                 std::uint32_t position);

}  // namespace simile::elab
