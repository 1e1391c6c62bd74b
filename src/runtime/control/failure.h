// Errors that end the program.
#pragma once

#include "runtime/export.h"

namespace simile::runtime {

// Flushes the program's output, prints "error: " and the message, and exits with status 1.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void fail(const char* format, ...);

SIMILE_EXPORT __attribute__((noreturn)) void simile_unreachable();

}  // namespace simile::runtime
