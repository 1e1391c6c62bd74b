// Special constants, from their spelling in source to their text in Core.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "front/core/types.h"

namespace simile::elab {

// Nothing if it is out of the range of `type`, which for a string is that of its characters.
// Equal whole numbers below 2^64 get equal texts.
std::optional<std::string> constant_text(std::string_view token, const core::TyName& type);

// "holds ~128 to 127", or the like.
std::string describe_range(const core::TyName& type);

}  // namespace simile::elab
