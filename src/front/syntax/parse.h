// Source text to a syntax tree.
#pragma once

#include <cstddef>
#include <memory>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"

namespace simile::syntax {

// Later stages recurse on the tree, and these limits keep them inside the compiler's stack.
inline constexpr std::size_t kMaxNesting = 20'000;
inline constexpr std::size_t kMaxFlatAtoms = 250'000;  // Operators and operands in one chain.

// Always returns a tree, in time linear in the text. After an error, see Tree::damage.
std::unique_ptr<Tree> parse(const SourceFile& file, const Language& language, Symbols& symbols,
                            Diagnostics& diagnostics);

}  // namespace simile::syntax
