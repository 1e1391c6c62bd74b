// Elaboration does no I/O of its own. It asks a FileReader for the few files that it finds it
// needs, so its caller decides whether they come from the disk or, say, from an editor's buffers.
#pragma once

#include <string>
#include <system_error>

#include "front/library/index.h"
#include "support/sources.h"

namespace simile::elab {

class FileReader {
 public:
  virtual ~FileReader() = default;

  // A file that a top-level `use` names. Returns null, and sets `error`, if it cannot be read.
  virtual const SourceFile* read(const std::string& path, std::error_code& error) = 0;
  // A text that is the same for all the paths that lead to one file.
  virtual std::string identify(const std::string& path) = 0;
  // The library under `Options::basis_dir`. The index is valid for as long as the reader lives.
  virtual library::Index read_library(const std::string& folder, std::error_code& error) = 0;
};

}  // namespace simile::elab
