#include "support/internal_error.h"

#include <fmt/format.h>

namespace simile {

void internal_error(std::string_view pass, std::string_view what) {
  throw InternalError(fmt::format("internal error in {}: {}", pass, what));
}

}  // namespace simile
