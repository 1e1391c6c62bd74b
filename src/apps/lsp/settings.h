// What the command line and the editor can choose about the language server.
#pragma once

#include <string>
#include <vector>

#include "apps/format/format.h"
#include "apps/lsp/workspace/texts.h"
#include "front/project/resolve.h"

namespace simile::lsp {

// Its paths are absolute.
struct Settings {
  project::Options project;
  elab::Options elab;
  std::vector<std::string> folders;   // Those that the editor has open.
  std::vector<std::string> projects;  // The first of these that holds a file is its project.
  // The library's files are written here when an editor is sent to them. If empty, it never is.
  std::string library_folder;
  std::size_t line_width = format::kDefaultWidth;

  bool is_library_file(const std::string& path) const {
    return is_inside(path, library_folder) || is_inside(path, elab.basis_dir);
  }
};

}  // namespace simile::lsp
