// How the driver checks imports, since `mono` does not know the runtime's functions.
#pragma once

#include <string_view>

#include "support/limit_error.h"
#include "support/span.h"

namespace simile::mono {

// A mistake in an `_import` or an `_export`. It is a LimitError, since that is what `mono` can
// abandon an input for.
class ForeignError : public LimitError {
 public:
  using LimitError::LimitError;
};

// It is shown each call of an `_import`, with its signature (abi/export.h), and may throw
// ForeignError.
using ImportCheck = void (*)(std::string_view name, std::string_view signature, Span where);

}  // namespace simile::mono
