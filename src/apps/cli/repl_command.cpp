#include "apps/cli/request.h"
#include "apps/cli/running.h"
#include "apps/cli/subcommands.h"

namespace simile::cli {

int repl_command(CommandLine& line) {
  Request request;
  const Words arguments = line.take_program_arguments();
  add_running_options(line, request);
  line.parse();
  run_top_level(request, arguments, /*has_console=*/true);
}

}  // namespace simile::cli
