// What the commands share in writing to the user.
#pragma once

#include <cstdio>
#include <string_view>

#include "support/colour.h"

namespace simile::cli {

void write(std::FILE* stream, std::string_view text);

// Without destructors, since taking the compiler's data apart would only cost time. If standard
// output could not be written, it says so and fails.
[[noreturn]] void exit_now(int status);

}  // namespace simile::cli
