// Connects a Server to standard input and output.
#pragma once

#include "apps/lsp/server.h"

namespace simile::lsp {

// Returns the exit status. Throws std::runtime_error if the input is not in the protocol's frames.
int serve_stdio(Server& server);

}  // namespace simile::lsp
