// Refuses an `_import` that names a function of the runtime at a wrong type.
#pragma once

#include <string_view>

#include "runtime/control/import_check.h"
#include "support/limit_error.h"

namespace simile::driver {

// It is a LimitError, since that is what `mono` can abandon an input for.
class WrongImportType : public LimitError {
 public:
  using LimitError::LimitError;
};

// A mono::ImportCheck.
inline void check_runtime_call(std::string_view name, std::string_view signature, Span where) {
  if (const auto fault = runtime::find_wrong_type(name, signature)) {
    throw WrongImportType(where, *fault);
  }
}

}  // namespace simile::driver
