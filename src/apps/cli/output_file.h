// The name of the file that a command writes.
#pragma once

#include <string>

#include "apps/cli/command_line.h"

namespace simile::cli {

// `wanted`, or if that is empty, the first input with another suffix. Throws driver::Error if it is
// one of the inputs.
std::string output_path(std::string wanted, const std::string& suffix, const Words& inputs);

}  // namespace simile::cli
