// The file in which a program leaves its profile. docs/debugging.md has its format.
#pragma once

#include <string_view>

namespace simile::abi {

inline constexpr std::string_view kProfileHeading = "simile profile 1\n";

}  // namespace simile::abi
