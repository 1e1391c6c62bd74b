#include <filesystem>

#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "apps/lsp/streams.h"
#include "driver/large_stack.h"
#include "support/files.h"

namespace simile::cli {

int lsp_command(CommandLine& line) {
  Request request;
  bool has_stdio = false;
  line.operands("PROJECT", "Project files to prefer, where several hold a source file",
                request.files);
  add_dialect_options(line, request);
  line.flag({"--stdio", "", "Talk on standard input and output, as it does anyway"}, has_stdio);
  add_checking_options(line, request);
  line.parse();

  const auto resolved = [](const std::string& path) {
    return path.empty() ? path : lsp::real_path(std::filesystem::absolute(path));
  };
  const driver::Options options = session_options(request);
  lsp::Settings settings{options.project, options.elab};
  settings.elab.basis_dir = resolved(settings.elab.basis_dir);
  for (std::string& folder : settings.project.paths.library_dirs) folder = resolved(folder);
  for (const std::string& file : request.files) {
    if (!project::is_present(file)) throw UsageError("there is no project file " + quote(file));
    settings.projects.push_back(resolved(file));
  }
  settings.library_folder = resolved(cache_folder("library-" SIMILE_VERSION));

  int status = EXIT_FAILURE;
  driver::on_large_stack([&] {
    lsp::Server server(std::move(settings));
    status = lsp::serve_stdio(server);
  });
  return status;
}

}  // namespace simile::cli
