// Carries out a request.
#pragma once

#include "apps/cli/request.h"

namespace simile::cli {

// Ends the process with the command's status, or with that of the program that it runs.
[[noreturn]] void perform(Request request);

}  // namespace simile::cli
