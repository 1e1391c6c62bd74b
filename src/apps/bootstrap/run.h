// Carries out a plan.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "apps/bootstrap/plan.h"

namespace simile::bootstrap {

// It is called with whole lines of text for the user.
using Progress = std::function<void(std::string_view)>;

// Throws RecipeError for a missing file, before any work. Throws std::runtime_error for a failed
// step or a mismatch, once the report is written.
void run(const Recipe& recipe, const Plan& plan, const std::filesystem::path& work_folder,
         const Progress& progress);

}  // namespace simile::bootstrap
