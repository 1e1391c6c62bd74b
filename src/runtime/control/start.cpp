#include "runtime/control/start.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>

#include "abi/machine.h"
#include "runtime/basis/intinf.h"
#include "runtime/basis/output_buffer.h"
#include "runtime/control/failure.h"
#include "runtime/control/mlton_options.h"
#include "runtime/control/recovery.h"
#include "runtime/control/settings.h"
#include "runtime/debug/profiler.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"
#include "runtime/os/processor.h"

namespace simile::runtime {
namespace {

std::span<const char* const> command_line;
std::size_t runtime_arguments = 0;  // How many after the name were `@MLton ... --`.

}  // namespace

SIMILE_EXPORT std::int32_t simile_argument_count() {
  return static_cast<std::int32_t>(command_line.size() - runtime_arguments);
}

SIMILE_EXPORT const char* simile_argument(std::int32_t index) {
  if (index >= simile_argument_count()) return "";
  return command_line[index == 0 ? 0 : index + runtime_arguments];
}

// The parameters are what `-runtime` said. The heap is already open, so its limit can only fall.
SIMILE_EXPORT void simile_take_mlton_options(Word max_heap, std::int32_t messages,
                                             std::int32_t summary, std::int32_t stop) {
  MltonOptions options{max_heap, messages != 0, summary != 0, stop != 0};
  if (!command_line.empty())
    runtime_arguments = take_mlton_options(command_line.subspan(1), options);
  if (options.max_heap != 0) heap.lower_limit(options.max_heap);
  Settings& settings = heap.settings();
  settings.messages |= options.messages;
  settings.statistics |= options.summary;
}

SIMILE_EXPORT __attribute__((noreturn)) void simile_exit(std::int32_t status) {
  finish_profile();
  heap.report_statistics();
  if (lost_output_error() == 0) std::exit(status);
  std::fprintf(stderr, "error: some of the program's output was lost: %s\n",
               std::strerror(lost_output_error()));
  std::exit(status == 0 ? EXIT_FAILURE : status);
}

void run_image(const abi::ImageHeader& image, int argument_count, const char* const* arguments) {
  command_line = {arguments, arguments + argument_count};
  heap.open(read_settings(), image);
  state().has_vectors = has_vectors() ? 1 : 0;
  report_gmp_exhaustion();
  start_profile_from_setting();
  run_main(image);
  simile_flush_buffers();
  simile_exit(0);
}

}  // namespace simile::runtime
