// From a path as a .cm file writes it to a file.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "front/project/planner.h"

namespace simile::project::cm {

using Anchors = std::map<std::string, std::string, std::less<>>;

// `path` was written in the file `referrer`. The place of one of SML/NJ's standard libraries is an
// ML Basis file, or is built in. Reports an anchor or a library that cannot be found.
std::optional<Place> locate(const Text& path, const std::string& referrer, const Anchors& anchors,
                            Planner& planner);

}  // namespace simile::project::cm
