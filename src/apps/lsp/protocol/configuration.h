// The settings that an editor sends. docs/editors.md lists them.
#pragma once

#include "apps/lsp/protocol/encoding.h"

namespace simile::lsp {

// Changes `settings` as `chosen` says, and returns a complaint about each part that it cannot use.
std::vector<std::string> apply_configuration(const Json& chosen, Settings& settings);

}  // namespace simile::lsp
