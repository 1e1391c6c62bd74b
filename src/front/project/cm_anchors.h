// Finds the file that a path in a .cm file names, such as `$/basis.cm` or `$lib/a.cm`.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "front/project/planner.h"

namespace simile::project::cm {

// The folder that each `$name` stands for.
using Anchors = std::map<std::string, std::string, std::less<>>;

// The anchors of the user's path configuration, and over those the path variables.
Anchors initial_anchors(Planner& planner);

// Finds `path`, which was written in the file `referrer`. One of SML/NJ's standard libraries leads
// to an ML Basis file or to Simile's own library. Reports an anchor or a library that is missing.
std::optional<Place> locate(const Text& path, const std::string& referrer, const Anchors& anchors,
                            Planner& planner);

}  // namespace simile::project::cm
