// A checked program as the bytes of an executable, for whichever engine this processor has.
#pragma once

#include <optional>
#include <string>

#include "driver/link.h"
#include "driver/session.h"

namespace simile::driver {

// Returns nothing once it has reported an error.
std::optional<std::string> executable(Session& session, const LinkOptions& options);

}  // namespace simile::driver
