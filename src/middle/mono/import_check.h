#pragma once

#include <string_view>

#include "support/span.h"

namespace simile::mono {

// Is shown each call of an `_import`, with its signature (abi/export.h), and may throw LimitError.
using ImportCheck = void (*)(std::string_view name, std::string_view signature, Span where);

}  // namespace simile::mono
