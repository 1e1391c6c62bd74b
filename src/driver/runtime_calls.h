// Refuses an `_import` that names a function of the runtime at a wrong type.
#pragma once

#include <string_view>

#include "middle/mono/import_check.h"
#include "runtime/control/import_check.h"

namespace simile::driver {

// A mono::ImportCheck.
inline void check_runtime_call(std::string_view name, std::string_view signature, Span where) {
  if (const auto fault = runtime::find_wrong_type(name, signature)) {
    throw mono::ForeignError(where, *fault);
  }
}

}  // namespace simile::driver
