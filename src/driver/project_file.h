// Tells a project file from a source file.
#pragma once

#include <filesystem>
#include <string>

#include "front/project/paths.h"

namespace simile::driver {

inline bool is_project_file(const std::filesystem::path& path) {
  const std::string suffix = project::suffix_of(path);
  return suffix == ".mlb" || suffix == ".cm";
}

}  // namespace simile::driver
