// What the commands share in writing to the user.
#pragma once

#include <cstdio>
#include <string_view>

#include "support/colour.h"

namespace simile::cli {

void write(std::FILE* stream, std::string_view text);

// Exits without running destructors, since taking the compiler's data apart would only cost time.
// If standard output could not be written, it says so and exits with failure.
[[noreturn]] void exit_now(int status);

}  // namespace simile::cli
