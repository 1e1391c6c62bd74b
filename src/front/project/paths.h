// From a path as an ML Basis file writes it to a file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "front/project/scanner.h"
#include "support/diagnostic.h"

namespace simile::project {

struct PathOptions {
  std::map<std::string, std::string, std::less<>> variables;
  std::vector<std::string> library_dirs;  // For $(SML_LIB), before those of an installed MLton.
};

enum class Origin : std::uint8_t {
  Project,
  Library,  // Found under $(SML_LIB).
  BuiltIn,  // Under $(SML_LIB)/basis. The path is the rest, and names nothing on disk.
};

struct Place {
  Origin origin;
  std::string path;
};

// The folders that $(SML_LIB) stands for, in the order in which they are tried.
std::vector<std::filesystem::path> library_dirs(const PathOptions& options);

// The folders in a variable such as PATH.
std::vector<std::string> folders_in(const char* environment_variable);

bool is_present(const std::filesystem::path& path);
std::string lower_case(std::string text);
std::string suffix_of(const std::filesystem::path& path);  // In lower case, with its dot.
bool is_source(const std::filesystem::path& path);         // By its suffix.

// The same for every path to one file.
std::string identity_of(const std::string& path);

// `path` was written in the file `referrer`. Reports a bad variable or a missing library.
std::optional<Place> locate(const Text& path, const std::string& referrer,
                            const PathOptions& options, Diagnostics& diagnostics);

}  // namespace simile::project
