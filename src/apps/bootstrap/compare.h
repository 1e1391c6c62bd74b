// Carries out a plan's comparisons.
#pragma once

#include <filesystem>
#include <vector>

#include "apps/bootstrap/plan.h"
#include "apps/bootstrap/report.h"

namespace simile::bootstrap {

// `files` holds the path of each of the comparison's sides.
Verdict compare(const Comparison& comparison, const std::vector<std::filesystem::path>& files);

}  // namespace simile::bootstrap
