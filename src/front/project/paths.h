// Finds the file that a path in an ML Basis file names, such as `$(SML_LIB)/basis/basis.mlb`.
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
  std::vector<std::string> library_dirs;  // Searched first for a path under $(SML_LIB).
};

enum class Origin : std::uint8_t {
  Project,  // One of the user's own files.
  Library,  // Found under $(SML_LIB).
  BuiltIn,  // Under $(SML_LIB)/basis, which is not on disk. The path is relative to that.
  Bundled,  // A library that Simile brings. The path is the `mlb` of a library::Bundled.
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
// The suffix in lower case, with its dot.
std::string suffix_of(const std::filesystem::path& path);
// Whether the suffix is that of a Standard ML source file.
bool is_source(const std::filesystem::path& path);
// Whether the suffix is that of an ML Basis file or a CM description.
bool is_project_file(const std::filesystem::path& path);

// A key that is the same for all the paths that lead to one file.
std::string identity_of(const std::string& path);

// Finds `path`, which was written in the file `referrer`. Reports a bad variable or a missing
// library.
std::optional<Place> locate(const Text& path, const std::string& referrer,
                            const PathOptions& options, Diagnostics& diagnostics);

}  // namespace simile::project
