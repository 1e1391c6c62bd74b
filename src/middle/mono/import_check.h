// How the driver checks imports, since `mono` does not know the runtime's functions.
#pragma once

#include <string_view>

#include "support/span.h"

namespace simile::mono {

// It is shown each call of an `_import`, with its signature (abi/export.h), and may throw
// LimitError.
using ImportCheck = void (*)(std::string_view name, std::string_view signature, Span where);

}  // namespace simile::mono
