// `simile fmt`, as an edit.
#pragma once

#include <optional>
#include <string>

#include "apps/lsp/workspace/lines.h"

namespace simile::lsp {

struct Reformatted {
  Range range;  // Only the lines from the first that changes to the last.
  std::string text;
};

// Gives nothing if the text cannot be formatted, or is formatted already.
std::optional<Reformatted> reformat(const std::string& path, std::string_view text,
                                    std::size_t width);

}  // namespace simile::lsp
