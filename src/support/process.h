// Starts a process and waits for it. No shell sees its command.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace simile {

// The files for a process's standard streams. An empty path leaves that stream as ours is. The two
// outputs are created if need be, and appended to.
struct Redirection {
  std::filesystem::path input;
  std::filesystem::path output;
  std::filesystem::path errors;
  bool sends_output_to_errors = false;
};

struct Process {
  std::vector<std::string> command;  // A first word with no slash is looked for on the PATH.
  std::filesystem::path folder;      // Where it starts. If this is empty, it starts where we are.
  std::map<std::string, std::string> variables;  // These are set on top of our environment.
  Redirection streams;
  // If set, a signal that would end us goes to it and all that it started, and it counts as killed.
  bool takes_our_signals = false;
};

// What a process used, together with the children that it waited for.
struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

struct ProcessResult {
  enum class Kind : std::uint8_t { Exited, Killed, CouldNotRun };
  Kind kind;
  int number;  // The exit status, the signal or the error number, according to `kind`.
  Usage usage;

  bool succeeded() const { return kind == Kind::Exited && number == 0; }
  // Completes a sentence about the process, as in "ended with status 2".
  std::string describe() const;
};

ProcessResult run_process(const Process& process);

// Calls `work` in a copy of this process, which exits with the status that `work` returns.
ProcessResult run_forked(const Redirection& streams, const std::function<int()>& work);

// The absolute path of the executable that a shell would start for `name`.
std::optional<std::filesystem::path> find_on_path(const std::string& name);

// The path of the executable that this process is running.
std::filesystem::path own_executable();

// The command as one would type it to a shell, with quotes where they are needed.
std::string show_command(const std::vector<std::string>& command);

}  // namespace simile
