// MLton's command line. Each of its options is honoured, changes no result, or is refused.
#pragma once

#include <span>
#include <string>

#include "apps/cli/request.h"
#include "runtime/control/mlton_options.h"

namespace simile::cli {

struct MltonRequest : Request {
  std::string output;
  std::string stop;  // `f`, `tc`, or empty to build the program.
  bool shows_path_map = false;
  bool prefers_absolute_paths = false;
  Words cc_options;
  Words runtime_words;
  runtime::MltonOptions runtime;  // What those words say.

  // The files that describe the program; each name is empty unless that file is wanted.
  std::string export_header;
  std::string basis_listing;
  std::string def_use_listing;
};

// Throws UsageError.
MltonRequest parse_mlton_options(std::span<const std::string> words);

}  // namespace simile::cli
