// Starts commands, with no shell.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace simile::bootstrap {

struct Process {
  std::vector<std::string> command;  // The first word is a path.
  std::filesystem::path folder;
  std::filesystem::path temporary_folder;
  std::filesystem::path standard_input;
  std::filesystem::path standard_output;  // Both of these are appended to.
  std::filesystem::path standard_error;
};

// Of a process and of those that it waited for.
struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

struct Ending {
  std::string failure;  // Such as "ended with status 2"; empty for success.
  Usage usage;
};

Ending execute(const Process& process);

std::optional<std::filesystem::path> find_on_path(const std::string& name);

// As one would type it to a shell.
std::string show_command(const std::vector<std::string>& command);

}  // namespace simile::bootstrap
