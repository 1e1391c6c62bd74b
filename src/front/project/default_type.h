// The choice of what `int` and `word` are.
#pragma once

#include <string>

#include "front/elab/elaborator.h"
#include "front/project/paths.h"

namespace simile::project {

// Makes a type such as `int32` the default of its kind. Returns a complaint if it cannot be one,
// and otherwise an empty string.
std::string choose_default_type(const std::string& type, elab::Options& elab, PathOptions& paths);

}  // namespace simile::project
