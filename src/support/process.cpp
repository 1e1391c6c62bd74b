#include "support/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>

namespace simile {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr mode_t kStreamMode = 0666;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_for(const Process& process) {
  std::vector<std::string> entries;
  for (const auto& [name, value] : process.variables) entries.push_back(name + '=' + value);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    if (!process.variables.contains(name)) entries.emplace_back(*entry);
  }
  return entries;
}

// Calls `open_as(stream, path, flags)` for each stream that has a file.
template <class Open>
void for_each_file(const Redirection& streams, Open open_as) {
  constexpr int kAppend = O_WRONLY | O_CREAT | O_APPEND;
  if (!streams.input.empty()) open_as(STDIN_FILENO, streams.input.c_str(), O_RDONLY);
  if (!streams.output.empty()) open_as(STDOUT_FILENO, streams.output.c_str(), kAppend);
  if (!streams.errors.empty()) open_as(STDERR_FILENO, streams.errors.c_str(), kAppend);
}

// Returns 0 or an error number.
int spawn(const Process& process, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for_each_file(process.streams, [&](int stream, const char* path, int flags) {
    posix_spawn_file_actions_addopen(&actions, stream, path, flags, kStreamMode);
  });
  if (process.streams.sends_output_to_errors) {
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  }
  if (!process.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, process.folder.c_str());
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (process.takes_our_signals) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::vector<std::string> command = process.command;
  std::vector<std::string> environment = environment_for(process);
  const int error = posix_spawnp(&child, command[0].c_str(), &actions, &attributes,
                                 pointers_to(command).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error;
}

double seconds(timeval time) { return static_cast<double>(time.tv_sec) + time.tv_usec / 1e6; }

ProcessResult wait_for(pid_t child, Clock::time_point start) {
  using enum ProcessResult::Kind;
  int status = 0;
  rusage used{};
  while (wait4(child, &status, 0, &used) < 0) {
    if (errno != EINTR) return {CouldNotRun, errno};
  }
  const Usage usage = {.cpu_seconds = seconds(used.ru_utime) + seconds(used.ru_stime),
                       .wall_seconds = std::chrono::duration<double>(Clock::now() - start).count(),
                       .peak_bytes = static_cast<std::uint64_t>(used.ru_maxrss) << 10U};
  if (WIFSIGNALED(status)) return {Killed, WTERMSIG(status), usage};
  return {Exited, WEXITSTATUS(status), usage};
}

// While this lives, the signals that would end us go to a process group. The same signal again does
// end us, in case the group ignores it.
class SignalRelay {
 public:
  SignalRelay() {
    group = received = 0;
    struct sigaction relay = {};
    relay.sa_handler = [](int signal) {
      received = signal;
      pass_on();
    };
    relay.sa_flags = SA_RESETHAND;
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
      sigaction(kSignals[i], nullptr, &before_[i]);
      if (before_[i].sa_handler != SIG_IGN) sigaction(kSignals[i], &relay, nullptr);
    }
  }
  SignalRelay(const SignalRelay&) = delete;
  SignalRelay& operator=(const SignalRelay&) = delete;
  ~SignalRelay() {
    for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &before_[i], nullptr);
  }

  // A signal may have come while the child started.
  ProcessResult await(pid_t child, Clock::time_point start) const {
    group = child;
    pass_on();
    const ProcessResult result = wait_for(child, start);
    if (received == 0) return result;
    return {ProcessResult::Kind::Killed, received, result.usage};
  }

 private:
  static void pass_on() {
    if (group != 0 && received != 0) kill(-group, received);
  }

  static constexpr std::array kSignals = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  static inline std::atomic<pid_t> group;
  static inline std::atomic<int> received;
  std::array<struct sigaction, kSignals.size()> before_ = {};
};

bool needs_no_quotes(unsigned char letter) {
  return std::isalnum(letter) != 0 || std::strchr("+,-./:=@_", letter) != nullptr;
}

}  // namespace

std::string ProcessResult::describe() const {
  switch (kind) {
    case Kind::Killed:
      if (number == SIGKILL) return "was killed, perhaps because memory ran out";
      return fmt::format("was killed: {}", strsignal(number));
    case Kind::CouldNotRun: return fmt::format("could not start: {}", std::strerror(number));
    case Kind::Exited: break;
  }
  return fmt::format("ended with status {}", number);
}

ProcessResult run_process(const Process& process) {
  const Clock::time_point start = Clock::now();
  std::optional<SignalRelay> relay;
  if (process.takes_our_signals) relay.emplace();
  pid_t child = 0;
  const int error = spawn(process, child);
  if (error != 0) return {ProcessResult::Kind::CouldNotRun, error};
  return relay ? relay->await(child, start) : wait_for(child, start);
}

ProcessResult run_forked(const Redirection& streams, const std::function<int()>& work) {
  const Clock::time_point start = Clock::now();
  const pid_t child = fork();
  if (child < 0) return {ProcessResult::Kind::CouldNotRun, errno};
  if (child == 0) {
    for_each_file(streams, [](int stream, const char* path, int flags) {
      dup2(open(path, flags | O_CLOEXEC, kStreamMode), stream);
    });
    if (streams.sends_output_to_errors) dup2(STDERR_FILENO, STDOUT_FILENO);
    // The copy must never unwind, since its destructors would remove the parent's temporary files.
    [&]() noexcept { std::_Exit(work()); }();
  }
  return wait_for(child, start);
}

std::optional<fs::path> find_on_path(const std::string& name) {
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path == nullptr ? "" : search_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::absolute(fs::path(folder) / name);
    if (access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file)) return file;
  }
  return std::nullopt;
}

fs::path own_executable() { return fs::read_symlink("/proc/self/exe"); }

std::string show_command(const std::vector<std::string>& command) {
  std::string text;
  for (const std::string& word : command) {
    if (!text.empty()) text += ' ';
    if (!word.empty() && std::ranges::all_of(word, needs_no_quotes)) {
      text += word;
      continue;
    }
    text += '\'';
    for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
    text += '\'';
  }
  return text;
}

}  // namespace simile
