// The ML Basis files under $(SML_LIB)/basis, which Simile makes from its own library.
#pragma once

#include <optional>
#include <string_view>

#include "front/project/planner.h"

namespace simile::project {

// Plans the file at `path` under that folder. Returns nothing if Simile has no such file.
std::optional<StepId> plan_built_in(std::string_view path, Planner& planner);

}  // namespace simile::project
