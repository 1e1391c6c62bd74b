// Finds the files that a step reads without naming them, and whether there may be still more.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace simile::bootstrap {

// What a command may go on to read once it has been given a file.
struct Reach {
  std::vector<std::filesystem::path> members;  // The files that a project file names, at any depth.
  bool is_complete = false;                    // The file leads to nothing else.
};

// For a file whose path the command is told. Only machine code and Standard ML can be
// complete, since any other language may have its own way to include a neighbouring file.
Reach reach_of_path(const std::filesystem::path& path);

// For a file that the command gets on standard input, and whose neighbours it cannot find.
Reach reach_of_text(const std::filesystem::path& path);

// Whether anything in the text looks like a path from the root. A step starts in an empty folder,
// so only such a path can lead it to other files.
bool mentions_absolute_path(std::string_view text);

// Whether anything under `folder`, but outside `skipped`, has changed since the file `stamp` did.
bool has_changed_since(const std::filesystem::path& stamp, const std::filesystem::path& folder,
                       const std::filesystem::path& skipped);

}  // namespace simile::bootstrap
