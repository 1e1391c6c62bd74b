// Keeps the editor's diagnostics up to date, and sends only those that have changed.
#pragma once

#include <map>

#include "apps/lsp/protocol/encoding.h"
#include "apps/lsp/workspace/workspace.h"

namespace simile::lsp {

// Each method returns the parameters of `textDocument/publishDiagnostics`.
class Publisher {
 public:
  Publisher(Workspace& workspace, const Documents& documents)
      : workspace_(workspace), documents_(documents) {}

  Json publish_edited(const std::string& path);
  // For every project, which it first checks to the end.
  std::vector<Json> publish_changes();

 private:
  using Lists = std::map<std::string, Json>;  // By path.

  Lists collect(Analysis& analysis, const std::string* only_path) const;
  Json publish(const std::string& path, Json diagnostics);

  Workspace& workspace_;
  const Documents& documents_;
  struct Shown {
    std::string uri;
    Json diagnostics;
  };
  std::map<std::string, Shown> shown_;  // By path. No list is empty.
};

}  // namespace simile::lsp
