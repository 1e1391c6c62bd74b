// `simile profile` runs a program with SIMILE_PROFILE set, or reads what such a run has left.
#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "abi/profile.h"
#include "apps/cli/failure.h"
#include "apps/cli/output_file.h"
#include "apps/cli/request.h"
#include "apps/cli/running.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/profile/reports.h"
#include "driver/error.h"
#include "support/files.h"
#include "support/process.h"

namespace simile::cli {
namespace {

struct ProfileOutput {
  std::string path;
  bool is_allocation = false;
};

void report_profile(const profile::Profile& taken, const std::string& title,
                    const ProfileOutput& output, std::FILE* stream) {
  write(stream, profile::table(taken));
  if (output.path.empty()) return;
  const profile::Measure measure =
      output.is_allocation ? profile::Measure::Allocation : profile::Measure::Time;
  replace_file(output.path,
               output.path.ends_with(".html") ? profile::flame_graph(taken, title)
                                              : profile::folded_stacks(taken, measure),
               0666);
}

// Ctrl-C ends the program, and is no reason to lose its profile.
ProcessResult run_profiled(const Request& request, const Words& arguments,
                           const std::string& path) {
  std::signal(SIGINT, [](int) {});
  return run_forked({}, [&] {
    std::signal(SIGINT, SIG_DFL);
    setenv("SIMILE_PROFILE", path.c_str(), 1);
    try {
      run_program(request, arguments, /*cache_settings=*/{});
    } catch (const std::exception&) {
      return report_current_exception();
    }
  });
}

}  // namespace

int profile_command(CommandLine& line) {
  Request request;
  ProfileOutput output;
  const Words arguments = line.take_program_arguments();
  line.value({"-o,--output", "FILE",
              "Also write a flame graph to FILE.html, or folded stacks to any other"},
             output.path);
  line.flag({"--allocation", "", "Weigh folded stacks by bytes allocated, not by time"},
            output.is_allocation);
  add_main_option(line, request);
  add_link_options(line, request, "Load this shared library");
  add_source_options(line, request);
  add_compiler_options(line, request);
  line.footer(
      "Whatever follows `--` goes to the program.\n"
      "To profile a built program, run it with SIMILE_PROFILE=FILE, and give that file to this "
      "command.");
  line.parse();
  if (request.files.empty()) require_sources(request);
  if (!output.path.empty()) output_path(output.path, ".html", request.files);

  const std::string& name = request.files.back();
  if (request.files.size() == 1 &&
      read_file_start(name, abi::kProfileHeading.size()) == abi::kProfileHeading) {
    report_profile(profile::read(read_file(name), name), name, output, stdout);
    return EXIT_SUCCESS;
  }
  require_sources(request);
  const TemporaryFolder folder;
  const std::string path = folder.file("profile");
  const ProcessResult result = run_profiled(request, arguments, path);
  if (!read_file_start(path, 1).empty()) {
    report_profile(profile::read(read_file(path), name), name, output, stderr);
  } else if (result.kind != ProcessResult::Kind::Exited || std::filesystem::exists(path)) {
    throw driver::Error(fmt::format("the program {}, and left no profile", result.describe()));
  }
  return result.kind == ProcessResult::Kind::Exited ? result.number : 128 + result.number;
}

}  // namespace simile::cli
