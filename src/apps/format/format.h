// Source text to formatted text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::format {

inline constexpr std::size_t kDefaultWidth = 100;
inline constexpr std::size_t kLeastWidth = 20;
inline constexpr std::size_t kMostWidth = 1000;

struct Input {
  std::string name;  // Its suffix says whether the text is an ML Basis file or Standard ML.
  std::string_view text;
};

// False for a .cm file, whose paths could pass for expressions and be spoilt.
bool can_format(const std::string& name);

// Returns nothing if the text does not parse; the errors then refer to a file added to `sources`.
// It recurses as deeply as the text nests.
std::optional<std::string> format(const Input& input, std::size_t width, Sources& sources,
                                  Diagnostics& diagnostics);

}  // namespace simile::format
