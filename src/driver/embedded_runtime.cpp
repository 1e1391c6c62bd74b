#include "driver/embedded_runtime.h"

// The labels are hidden so that they are not reached through the GOT, where on AArch64 all local
// labels of a section would get the same address.
#define SIMILE_EMBED(name, path)                                                        \
  asm(".pushsection .rodata\n.balign 16\n" #name "_begin: .incbin \"" path "\"\n" #name \
      "_end:\n.popsection");                                                            \
  extern "C" __attribute__((visibility("hidden"))) const char name##_begin[], name##_end[]

// NOLINTBEGIN(readability-identifier-naming)
SIMILE_EMBED(runtime_executable, SIMILE_RUNTIME_EXECUTABLE);
SIMILE_EMBED(runtime_object, SIMILE_RUNTIME_OBJECT);
// NOLINTEND(readability-identifier-naming)

namespace simile::driver {

std::string_view runtime_executable() { return {runtime_executable_begin, runtime_executable_end}; }
std::string_view runtime_object() { return {runtime_object_begin, runtime_object_end}; }

}  // namespace simile::driver
