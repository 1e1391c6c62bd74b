#include "runtime/control/start.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>

#include "abi/machine.h"
#include "runtime/basis/intinf.h"
#include "runtime/basis/output_buffer.h"
#include "runtime/control/failure.h"
#include "runtime/control/imports.h"
#include "runtime/control/recovery.h"
#include "runtime/control/settings.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/stack.h"

namespace simile::runtime {
namespace {

std::span<const char* const> command_line;

void link_imports(const abi::ImageHeader& image) {
  for (const abi::Import& import : std::span(image.imports, image.import_count)) {
    *import.slot = resolve_import(import.name);
    if (*import.slot == nullptr) fail("cannot find the C function `%s`", import.name);
  }
}

}  // namespace

SIMILE_EXPORT std::int32_t simile_argument_count() {
  return static_cast<std::int32_t>(command_line.size());
}

SIMILE_EXPORT const char* simile_argument(std::int32_t index) {
  return index < simile_argument_count() ? command_line[index] : "";
}

SIMILE_EXPORT __attribute__((noreturn)) void simile_exit(std::int32_t status) {
  heap.report_statistics();
  if (lost_output_error() == 0) std::exit(status);
  std::fprintf(stderr, "error: some of the program's output was lost: %s\n",
               std::strerror(lost_output_error()));
  std::exit(status == 0 ? EXIT_FAILURE : status);
}

void run_image(int argument_count, const char* const* arguments) {
  command_line = {arguments, arguments + argument_count};
  const auto& image = *reinterpret_cast<const abi::ImageHeader*>(abi::kDataBegin);
  link_imports(image);
  heap.open(read_settings(), image);
  ml_stack.report_overflows();
  report_gmp_exhaustion();
  run_main(image);
  simile_flush_buffers();
  simile_exit(0);
}

}  // namespace simile::runtime
