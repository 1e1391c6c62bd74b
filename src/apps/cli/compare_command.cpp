// `simile compare`: the as-if rule, put to the test.
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include "apps/cli/stepping_session.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/step/step.h"
#include "driver/files.h"

namespace simile::cli {
namespace {

struct Run {
  std::string name;
  std::string output;
  std::string errors;
  std::string ending;
};

// How exactly an uncaught exception's place is known depends on the engine and on optimisation.
std::string without_place(std::string errors) {
  const std::size_t start = errors.rfind("\n  raised at ");
  if (start != std::string::npos) errors.erase(start, errors.find('\n', start + 1) - start);
  return errors;
}

// Calls `work`, which gives an exit status, in a child whose standard streams are the folder's
// files.
Run run_in_child(std::string name, const driver::TemporaryFolder& folder,
                 const std::function<int()>& work) {
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child == 0) {
    const auto redirect = [&](int stream, const char* file, int flags) {
      dup2(open(folder.file(file).c_str(), flags | O_CLOEXEC, 0600), stream);
    };
    redirect(STDIN_FILENO, "input", O_RDONLY);
    redirect(STDOUT_FILENO, "output", O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, "errors", O_WRONLY | O_CREAT | O_TRUNC);
    [&]() noexcept { std::_Exit(work()); }();  // Only the parent may unwind, and remove the folder.
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {std::move(name), driver::read_file(folder.file("output")),
          without_place(driver::read_file(folder.file("errors"))),
          WIFEXITED(status) ? fmt::format("exit {}", WEXITSTATUS(status))
                            : fmt::format("killed by signal {}", WTERMSIG(status))};
}

Run run(const Words& options, const Words& arguments, const std::string& engine,
        const std::string& level, const driver::TemporaryFolder& folder) {
  Words words{std::filesystem::read_symlink("/proc/self/exe"), "run"};
  words.insert(words.end(), options.begin(), options.end());
  words.insert(words.end(), {"--engine=" + engine, level, "--no-warnings", "--no-cache", "--"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run_in_child(engine + ' ' + level, folder, [&] {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers[0], pointers.data());
    std::perror(pointers[0]);
    return EXIT_FAILURE;
  });
}

// Sets `obstacle` if the stepper could not finish.
Run run_by_steps(Request request, const Words& arguments, const driver::TemporaryFolder& folder,
                 std::string& obstacle) {
  request.options.elab.check_only = request.time_passes = false;
  request.no_warnings = true;
  Run steps = run_in_child("eager steps", folder, [&] {
    SteppingSession session(request);
    std::optional<step::Subject> subject =
        session.load(request.files) ? session.prepare(arguments) : std::nullopt;
    const step::Ending ending =
        subject ? step::run(*subject, session.unit(), step::Strategy::Eager, step::kCountedSteps)
                : step::Ending{step::Ending::Kind::Stopped, 0, "the stepper cannot take it"};
    if (ending.kind == step::Ending::Kind::Stopped) {
      driver::replace_file(folder.file("obstacle"), ending.message, 0600);
    }
    return ending.status;
  });
  if (std::filesystem::exists(folder.file("obstacle"))) {
    obstacle = driver::read_file(folder.file("obstacle"));
  }
  return steps;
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
  const driver::TemporaryFolder folder;
  const std::string input = isatty(STDIN_FILENO) != 0 ? "" : driver::read_standard_input();
  driver::replace_file(folder.file("input"), input, 0600);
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
