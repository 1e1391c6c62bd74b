// The protocol's JSON for what many messages share: places, edits and diagnostics.
#pragma once

#include <nlohmann/json.hpp>

#include "apps/lsp/protocol/documents.h"
#include "apps/lsp/workspace/analysis.h"

namespace simile::lsp {

using Json = nlohmann::json;

// The member at a path such as "/a/b", or null if there is none.
const Json& member(const Json& object, const char* path);

// These throw Json::exception.
Position decode_position(const Json& position);
Range decode_range(const Json& range);

Json encode(Position position);
Json encode(Range range);

// Encodes what has spans in one analysis.
struct Encoder {
  SourceSet& files;
  const Documents& documents;

  Json range(Span span) const;
  Json location(Span span) const;  // It is null if an editor cannot show the span.
  Json locations(const std::vector<Span>& spans) const;
  Json workspace_edit(const std::vector<Edit>& edits) const;
  // A diagnostic that has no place in `path` is put at its start.
  Json diagnostic(const std::string& path, const Diagnostic& diagnostic) const;
};

}  // namespace simile::lsp
