// Answers the requests for features, by translating between JSON and `features/`.
#pragma once

#include <optional>

#include "apps/lsp/protocol/encoding.h"
#include "apps/lsp/workspace/workspace.h"

namespace simile::lsp {

struct Request {
  Workspace& workspace;
  const Documents& documents;
  const Json& client;  // Its capabilities.
  const Json& params;
};

Json server_capabilities();

// Gives nothing for an unknown method. Throws Refusal, or Json::exception for bad parameters.
std::optional<Json> answer(std::string_view method, const Request& request);

}  // namespace simile::lsp
