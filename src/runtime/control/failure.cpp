#include "runtime/control/failure.h"

#include <unistd.h>

#include <cstdarg>
#include <cstdio>

#include "runtime/basis/output_buffer.h"
#include "runtime/export.h"

namespace simile::runtime {

void fail(const char* format, ...) {
  simile_flush_buffers();
  std::va_list arguments;
  va_start(arguments, format);
  std::fputs("error: ", stderr);
  std::vfprintf(stderr, format, arguments);
  std::fputc('\n', stderr);
  va_end(arguments);
  _exit(1);
}

SIMILE_EXPORT void simile_unreachable() {
  fail("reached code that cannot be reached: an unsafe operation went wrong, or the compiler did");
}

}  // namespace simile::runtime
