// `simile mlton ARGS`: the command line that Makefiles give MLton.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "apps/cli/build_command.h"
#include "apps/cli/mlton_options.h"
#include "apps/cli/output_file.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "driver/listings.h"
#include "front/elab/echo.h"
#include "support/files.h"

namespace simile::cli {
namespace {

constexpr std::string_view kHelp =
    R"(Usage: simile mlton [OPTION...] FILE.{sml,mlb} [FILE.{c,o,a,s,so}...]

Builds as MLton would, so `int` and `word` are 32 bits unless -default-type says otherwise.

  -output FILE               -default-type TYPE      -link-opt OPTIONS
  -mlb-path-var 'NAME DIR'   -default-ann ANN        -cc COMMAND
  -mlb-path-map FILE         -disable-ann NAME       -cc-opt OPTIONS
  -stop f|tc                 -const 'NAME VALUE'     -as-opt OPTIONS
  -show path-map             -runtime OPTIONS        -target-{as,cc,link}-opt TARGET OPTIONS
  -show-basis FILE           -show-def-use FILE      -export-header FILE
  -enable-ann NAME           -prefer-abs-paths BOOL  -{as,cc,link}-opt-quote OPTION

Options that only tune MLton, such as -codegen, -inline and -verbose, have no effect.
)";

void show_path_map(project::PathOptions paths) {
  for (const std::filesystem::path& folder : project::library_dirs(paths)) {
    if (project::is_present(folder)) paths.variables.try_emplace("SML_LIB", folder.native());
  }
  for (const auto& [name, folder] : paths.variables) write(stdout, name + ' ' + folder + '\n');
}

std::string shown_path(const MltonRequest& request, const std::string& path) {
  if (!request.prefers_absolute_paths) return path;
  return std::filesystem::absolute(path).lexically_normal();
}

// The program's first declaration hands `-runtime` to the runtime, which then reads `@MLton`.
std::string runtime_prologue(const runtime::MltonOptions& options) {
  return fmt::format(
      "val () = (_import \"simile_take_mlton_options\" : word64 * bool * bool * bool -> unit;)\n"
      "  (0w{}, {}, {}, {})\n",
      options.max_heap, options.messages, options.summary, options.stop);
}

// Checks the program, and writes the files that the request wants about it.
bool check_and_describe(const MltonRequest& request, driver::Session& session) {
  if ((request.export_header + request.basis_listing + request.def_use_listing).empty()) {
    return session.check();
  }
  const auto write_listing = [&](const std::string& path, const char* suffix, const auto& text) {
    if (path.empty()) return;
    replace_file(output_path(path, suffix, inputs_of(request, session)), text(), 0666);
  };
  const auto show_path = [&](const std::string& path) { return shown_path(request, path); };
  return session.check([&](const driver::Checked& program) {
    write_listing(request.export_header, ".h", [&] { return driver::export_header(program); });
    write_listing(request.basis_listing, ".basis",
                  [&] { return elab::list_basis(program.context, program.exports); });
    write_listing(request.def_use_listing, ".du",
                  [&] { return driver::def_use_listing(program, show_path); });
  });
}

bool perform_mlton_request(const MltonRequest& request, driver::Session& session) {
  if (request.stop != "f") {
    return check_and_describe(request, session) &&
           (request.stop == "tc" || build(request, request.output, session));
  }
  for (const SourceFile* file : session.files()) {
    write(stdout, shown_path(request, file->name) + '\n');
  }
  return true;
}

}  // namespace

int mlton_command(CommandLine& line) {
  std::span<const std::string> words = line.words();
  while (!words.empty() && words[0] == "@MLton") {  // These would size the heap of MLton itself.
    const auto end = std::ranges::find(words, "--");
    if (end == words.end()) throw UsageError("`@MLton` needs a closing `--`");
    words = {end + 1, words.end()};
  }
  if (words.empty() || words[0] == "--help" || words[0] == "-h") {
    write(stdout, words.empty() ? "simile " SIMILE_VERSION "\n" : kHelp);
    return EXIT_SUCCESS;
  }
  MltonRequest request = parse_mlton_options(words);
  if (request.shows_path_map) {
    show_path_map(request.options.project.paths);
    return EXIT_SUCCESS;
  }
  // The header needs the types of the exports, which only a Unit holds.
  request.options.elab.check_only = request.stop == "tc" && request.export_header.empty();
  request.options.project.prologue = runtime_prologue(request.runtime);
  with_sources(request,
               [&](driver::Session& session) { return perform_mlton_request(request, session); });
}

}  // namespace simile::cli
