// `simile ml-build ARGS`: the command line that Makefiles give SML/NJ's ml-build.
#include <cstdlib>
#include <filesystem>

#include "apps/cli/build_command.h"
#include "apps/cli/smlnj_options.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"

namespace simile::cli {
namespace {

constexpr std::string_view kMlBuildHelp =
    R"(Usage: simile ml-build [-Cname=value] [-Dname=number] [-Uname] FILE.cm [FUNCTION [IMAGE]]

Writes an executable that calls FUNCTION, by default Test.main. Its name is IMAGE, by default FILE,
and then the suffix that `simile sml @SMLsuffix` prints. `simile sml @SMLload=IMAGE` also runs it.
)";

}  // namespace

int ml_build_command(CommandLine& line) {
  Request request;
  Words operands;
  std::string unused_settings;
  for (const std::string& word : line.words()) {
    if (word == "-h" || word == "--help") {
      write(stdout, kMlBuildHelp);
      return EXIT_SUCCESS;
    }
    if (take_smlnj_option(word, request, unused_settings)) continue;
    if (word.starts_with('-')) throw UsageError("ml-build has no option " + quote(word));
    operands.push_back(word);
  }
  if (operands.empty() || operands.size() > 3)
    throw UsageError("ml-build takes a .cm file, and then perhaps a function and an image's name");
  request.files = {operands[0]};
  request.options.project.main = operands.size() > 1 ? operands[1] : "Test.main";
  std::string image =
      operands.size() > 2 ? operands[2] : std::filesystem::path(operands[0]).stem().native();
  if (const std::string suffix = '.' + image_suffix(); !image.ends_with(suffix)) image += suffix;
  with_sources(request, [&](driver::Session& session) { return build(request, image, session); });
}

}  // namespace simile::cli
