#include "runtime/control/failure.h"

#include <unistd.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <utility>

#include "runtime/basis/output_buffer.h"
#include "runtime/control/recovery.h"
#include "runtime/debug/profiler.h"
#include "runtime/export.h"

namespace simile::runtime {

// The backtrace goes after the message's first line, so that a hint on the next is read last.
void fail(const char* format, ...) {
  simile_flush_buffers();
  std::array<char, 4096> message{};
  std::va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(message.data(), message.size(), format, arguments);
  va_end(arguments);
  const char* const rest = strchrnul(message.data(), '\n');
  dprintf(STDERR_FILENO, "error: %.*s\n", static_cast<int>(rest - message.data()), message.data());
  static bool has_failed = false;  // What follows may run out of memory.
  if (!std::exchange(has_failed, true)) {
    Text calls;
    write_whereabouts(calls);
    if (!calls.empty()) std::fwrite(calls.begin(), 1, calls.size(), stderr);
    finish_profile();
  }
  if (*rest != '\0') dprintf(STDERR_FILENO, "%s\n", rest + 1);
  _exit(1);
}

SIMILE_EXPORT void simile_unreachable() {
  fail("reached code that cannot be reached: an unsafe operation went wrong, or the compiler did");
}

}  // namespace simile::runtime
