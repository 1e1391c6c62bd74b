#include <utility>

#include "apps/cli/request.h"
#include "apps/cli/running.h"
#include "apps/cli/subcommands.h"

namespace simile::cli {

int run_command(CommandLine& line) {
  Request request;
  bool no_cache = false;
  const Words arguments = line.take_program_arguments();
  line.flag({"--no-cache", "", "Neither read nor write the VM's cache"}, no_cache);
  add_main_option(line, request);
  add_running_options(line, request);
  line.parse();
  const bool uses_cache = !no_cache && request.options.elab.basis_dir.empty();
  run_program(std::move(request), arguments, uses_cache ? line.words() : Words());
}

}  // namespace simile::cli
