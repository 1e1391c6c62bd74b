// Which names are shown between their operands. A row mixes code from many scopes, and must read as
// one expression, so all of it is written with the fixities of the expression that the user gave.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "front/elab/interactive.h"

namespace simile::step {

// Gives nothing for a name that is not infix.
using Fixities = std::function<std::optional<elab::Infix>(std::string_view name)>;

}  // namespace simile::step
