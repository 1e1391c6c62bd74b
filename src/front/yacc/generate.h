// ML-Yacc: from a .grm file to a parser in Standard ML.
#pragma once

#include <vector>

#include "front/spec/writer.h"

namespace simile::yacc {

// Returns the `.sig` and `.sml` files, or nothing if it reported an error. If `may_describe`, a
// grammar with `%verbose` also gets a `.desc` file.
std::vector<spec::Output> generate(const SourceFile& file, bool may_describe,
                                   const Sources& sources, Diagnostics& diagnostics);

}  // namespace simile::yacc
