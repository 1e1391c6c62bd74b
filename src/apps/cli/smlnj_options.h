// What SML/NJ's commands `sml` and `ml-build` have in common.
#pragma once

#include <string>

#include "apps/cli/request.h"

namespace simile::cli {

// How the name of an image ends, as in `amd64-linux`.
std::string image_suffix();

// Takes `-Cname=value`, `-Dname=number`, `-Uname` or `-64`, and returns false for any other word. A
// control also adds a declaration to `settings`, which sets it for a top level. Throws UsageError.
bool take_smlnj_option(const std::string& word, Request& request, std::string& settings);

}  // namespace simile::cli
