#include "apps/bootstrap/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <sstream>

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_for(const Process& process) {
  std::vector<std::string> variables = {"TMPDIR=" + process.temporary_folder.native(),
                                        "PWD=" + process.folder.native()};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    if (!text.starts_with("TMPDIR=") && !text.starts_with("PWD=")) variables.emplace_back(text);
  }
  return variables;
}

// Returns 0 or an error number.
int spawn(const Process& process, pid_t& child) {
  constexpr int kAppend = O_WRONLY | O_CREAT | O_APPEND;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, process.standard_input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, process.standard_output.c_str(), kAppend, 0666);
  posix_spawn_file_actions_addopen(&actions, 2, process.standard_error.c_str(), kAppend, 0666);
  posix_spawn_file_actions_addchdir_np(&actions, process.folder.c_str());
  std::vector<std::string> command = process.command;
  std::vector<std::string> environment = environment_for(process);
  const int error = posix_spawn(&child, command[0].c_str(), &actions, nullptr,
                                pointers_to(command).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

double seconds(timeval time) { return static_cast<double>(time.tv_sec) + time.tv_usec / 1e6; }

std::string failure_of(int status) {
  if (WIFSIGNALED(status)) return fmt::format("was killed: {}", strsignal(WTERMSIG(status)));
  return status == 0 ? "" : fmt::format("ended with status {}", WEXITSTATUS(status));
}

bool needs_no_quotes(unsigned char letter) {
  return std::isalnum(letter) != 0 || std::strchr("+,-./:=@_", letter) != nullptr;
}

}  // namespace

Ending execute(const Process& process) {
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  if (const int error = spawn(process, child); error != 0) {
    return {fmt::format("could not start: {}", std::strerror(error))};
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) < 0) {
    return {fmt::format("could not be waited for: {}", std::strerror(errno))};
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return {failure_of(status),
          {.cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime),
           .wall_seconds = elapsed.count(),
           .peak_bytes = static_cast<std::uint64_t>(usage.ru_maxrss) << 10U}};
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

}  // namespace simile::bootstrap
