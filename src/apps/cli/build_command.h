// The work of `simile build`, which `simile mlton` does too.
#pragma once

#include <string>

#include "apps/cli/request.h"

namespace simile::cli {

// An empty `output` is named after the last file. Returns false once it has reported an error.
bool build(const Request& request, const std::string& output, driver::Session& session);

}  // namespace simile::cli
