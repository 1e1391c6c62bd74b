#include <cstdlib>

#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "driver/large_stack.h"

namespace simile::cli {

int check_command(CommandLine& line) {
  Request request;
  bool checks_library = false;
  line.flag({"--library", "", "Check Simile's own library instead of files"}, checks_library);
  add_source_options(line, request);
  add_compiler_options(line, request);
  line.parse();
  if (!checks_library) {
    request.options.elab.check_only = true;
    with_sources(request, [](driver::Session& session) { return session.check(); });
  }
  if (!request.files.empty()) throw UsageError("--library takes no file");
  bool is_sound = false;
  driver::on_large_stack(
      [&] { is_sound = driver::Session(session_options(request)).check_library(); });
  return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace simile::cli
