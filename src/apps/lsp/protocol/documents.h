// The documents that the editor has open, and the URIs by which it knows files.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "apps/lsp/workspace/lines.h"

namespace simile::lsp {

// The path as it is written. What is not a local file keeps its URI.
std::string path_in(const std::string& uri);

struct Document {
  std::string path;
  std::string text;
  std::int64_t version = 0;

  void replace(Range range, std::string_view with);
};

struct Documents {
  std::map<std::string, Document> by_uri;
  std::vector<std::string> folders;  // As the editor wrote them, which may be through a link.

  const std::pair<const std::string, Document>* find(const std::string& path) const;
  std::string uri_of(const std::string& path) const;
};

}  // namespace simile::lsp
