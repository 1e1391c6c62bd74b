// `simile compare`: runs a program in every way that Simile can, and checks that all agree.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <optional>

#include "apps/cli/failure.h"
#include "apps/cli/stepping_session.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/step/step.h"
#include "driver/error.h"
#include "support/files.h"
#include "support/process.h"

namespace simile::cli {
namespace {

struct Run {
  std::string name;
  std::string output;
  std::string errors;
  std::string ending;
};

// How exactly a backtrace is known depends on the engine and on optimisation, and the stepper does
// not report an exception's argument.
std::string without_backtrace(std::string errors) {
  constexpr std::string_view kReport = "unhandled exception: ";
  std::size_t end = errors.rfind(kReport);
  if (end == std::string::npos) return errors;
  end = errors.find_first_of(" \n", end + kReport.size());
  if (end != std::string::npos && errors[end - 1] != ':')
    errors.erase(end, errors.find('\n', end) - end);
  end = errors.rfind("\n  raised at ");
  while (end != std::string::npos && errors.compare(end, 3, "\n  ") == 0) {
    errors.erase(end, errors.find('\n', end + 1) - end);
  }
  return errors;
}

// Empties the files that take a run's output, and returns them with the file of its input.
Redirection fresh_streams(const TemporaryFolder& folder) {
  for (const char* name : {"output", "errors"}) replace_file(folder.file(name), "", 0600);
  return {folder.file("input"), folder.file("output"), folder.file("errors")};
}

Run collect(std::string name, const ProcessResult& result, const TemporaryFolder& folder) {
  using enum ProcessResult::Kind;
  if (result.kind == CouldNotRun) throw driver::Error(quote(name) + ' ' + result.describe());
  return {std::move(name), read_file(folder.file("output")),
          without_backtrace(read_file(folder.file("errors"))),
          fmt::format("{} {}", result.kind == Exited ? "exit" : "killed by signal", result.number)};
}

Run run(const Words& options, const Words& arguments, const std::string& engine,
        const std::string& level, const TemporaryFolder& folder) {
  Words words{own_executable(), "run"};
  // No two runs would show the same times.
  std::ranges::remove_copy(options, std::back_inserter(words), "--time-passes");
  words.insert(words.end(), {"--engine=" + engine, level, "--no-warnings", "--no-cache", "--"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return collect(engine + ' ' + level,
                 run_process({.command = words, .streams = fresh_streams(folder)}), folder);
}

// This runs in a copy of the process, so it passes what went wrong to its parent in files.
int take_steps(const Request& request, const Words& arguments, const TemporaryFolder& folder) try {
  SteppingSession session(request);
  std::optional<step::Subject> subject =
      session.load(request.files) ? session.prepare(arguments) : std::nullopt;
  const step::Ending ending =
      subject ? step::run(*subject, session.unit(), step::Strategy::Eager, step::kCountedSteps)
              : step::Ending{step::Ending::Kind::Stopped, 0, "the stepper cannot take it"};
  if (ending.kind == step::Ending::Kind::Stopped) {
    replace_file(folder.file("obstacle"), ending.message, 0600);
  }
  return ending.status;
} catch (const driver::Error& error) {
  replace_file(folder.file("failure"), error.what(), 0600);
  return EXIT_FAILURE;
} catch (const std::exception&) {
  return report_current_exception();
}

// If the stepper could not finish, `obstacle` is set to the reason.
Run run_by_steps(Request request, const Words& arguments, const TemporaryFolder& folder,
                 std::string& obstacle) {
  request.options.elab.check_only = request.time_passes = false;
  request.no_warnings = true;
  const ProcessResult result =
      run_forked(fresh_streams(folder), [&] { return take_steps(request, arguments, folder); });
  // A library that cannot be loaded has stopped every run alike, which is no agreement.
  if (std::filesystem::exists(folder.file("failure"))) {
    throw driver::Error(read_file(folder.file("failure")));
  }
  if (std::filesystem::exists(folder.file("obstacle"))) {
    obstacle = read_file(folder.file("obstacle"));
  }
  return collect("eager steps", result, folder);
}

// The part of a line around byte `at`, with escapes.
std::string excerpt(std::string_view text, std::size_t line_start, std::size_t at) {
  constexpr std::size_t kContext = 40;
  if (line_start == text.size()) return "the end of the output";
  const std::size_t start = std::max(line_start, at - std::min(at, kContext));
  const std::size_t end = std::min(text.find('\n', at), at + kContext);
  std::string shown = start == line_start ? "\"" : "...\"";
  for (const unsigned char c : text.substr(start, end + 1 - start)) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '\\' && c != '"';
    shown += is_plain ? fmt::format("{:c}", c) : (c == '\n' ? "\\n" : fmt::format("\\{:03}", c));
  }
  return shown + '"';
}

std::optional<std::string> difference(const Run& a, const Run& b) {
  const auto report = [&](const std::string& what, const std::string& in_a,
                          const std::string& in_b) {
    return fmt::format("{} and {} differ in {}:\n  {:<12} {}\n  {:<12} {}\n", a.name, b.name, what,
                       a.name + ':', in_a, b.name + ':', in_b);
  };
  for (const auto stream : {&Run::output, &Run::errors}) {
    const std::string_view x = a.*stream;
    const std::string_view y = b.*stream;
    if (x == y) continue;
    const std::string_view same(x.begin(), std::ranges::mismatch(x, y).in1);
    const std::size_t line_start = same.rfind('\n') + 1;
    return report(
        fmt::format("standard {}, at line {}, byte {}", stream == &Run::output ? "output" : "error",
                    std::ranges::count(same, '\n') + 1, same.size() - line_start + 1),
        excerpt(x, line_start, same.size()), excerpt(y, line_start, same.size()));
  }
  if (a.ending != b.ending) return report("how they end", a.ending, b.ending);
  return std::nullopt;
}

// Prints the first difference, and returns whether there is none.
bool compare(const Request& request, const Words& options, const Words& arguments) {
  const TemporaryFolder folder;
  const std::string input = isatty(STDIN_FILENO) != 0 ? "" : read_standard_input();
  replace_file(folder.file("input"), input, 0600);
  std::optional<Run> first;
  std::string names;
  for (const std::string engine : {"native", "vm"}) {
    if (engine == "native" && !driver::kHasNativeEngine) continue;
    for (const char* const level : {"-O1", "-O0"}) {
      Run next = run(options, arguments, engine, level, folder);
      names += (first ? ", " : "") + next.name;
      if (!first) {
        first = std::move(next);
      } else if (const std::optional<std::string> report = difference(*first, next)) {
        write(stdout, *report);
        return false;
      }
    }
  }
  std::string obstacle;
  Run steps = run_by_steps(request, arguments, folder, obstacle);
  // What it printed before it had to stop must still be right.
  if (!obstacle.empty() && first.value().output.starts_with(steps.output)) steps = *first;
  if (const std::optional<std::string> report = difference(first.value(), steps)) {
    write(stdout, *report);
    return false;
  }
  write(stdout, fmt::format("the same on {}{}: {} bytes of output, {}\n", names,
                            obstacle.empty() ? ", " + steps.name : "", first->output.size(),
                            first->ending));
  if (!obstacle.empty()) write(stdout, "eager steps agree as far as they go: " + obstacle + '\n');
  return true;
}

}  // namespace

int compare_command(CommandLine& line) {
  Request request;
  request.options.elab.check_only = true;
  const Words arguments = line.take_program_arguments();
  add_link_options(line, request, "Load this shared library");
  add_source_options(line, request);
  add_compiler_options(line, request);
  line.parse();
  with_sources(request, [&](driver::Session& session) {
    return session.check() && compare(request, line.words(), arguments);
  });
}

}  // namespace simile::cli
