// What `simile lex` and `simile yacc` share.
#pragma once

#include <functional>

#include "apps/cli/request.h"
#include "front/spec/writer.h"

namespace simile::cli {

using Generate =
    std::function<std::vector<spec::Output>(const SourceFile&, const Sources&, Diagnostics&)>;

// Adds the operands, parses the line, and writes each specification's outputs beside it. Returns
// the exit status.
int generate_files(CommandLine& line, const std::string& operand_help, const Generate& generate);

}  // namespace simile::cli
