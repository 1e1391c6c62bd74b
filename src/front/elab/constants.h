// Special constants, from their spelling in source to their text in Core.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "front/core/types.h"

namespace simile::elab {

// Returns nothing if the constant is out of the range of `type`, which for a string is the type of
// its characters. Equal whole numbers below 2^64 get equal texts, so patterns can be compared by
// their text.
std::optional<std::string> constant_text(std::string_view token, const core::TyName& type);

// The end of a sentence about the type, such as "holds ~128 to 127".
std::string describe_range(const core::TyName& type);

}  // namespace simile::elab
