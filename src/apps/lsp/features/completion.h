// The names that could stand at the cursor.
#pragma once

#include <optional>
#include <vector>

#include "apps/lsp/features/describe.h"

namespace simile::lsp {

struct Completion {
  std::string label;
  std::optional<Category> category;  // A keyword has none.
  std::string type;
};

struct Completions {
  Span replaced;                  // What has been typed of the name, without its qualifiers.
  std::vector<Completion> items;  // The nearest bindings are first.
  bool is_cut_short = false;
};

Completions complete(const View& view, std::uint32_t position);
// The comment of one of those items.
std::string completion_comment(const View& view, std::uint32_t position, std::string_view label,
                               model::Kind kind);

}  // namespace simile::lsp
