// What formatting would change, for `fmt --check`.
#pragma once

#include <string>
#include <string_view>

namespace simile::format {

// A unified diff that `patch` accepts. It is short if the texts differ only in white space.
std::string unified_diff(std::string_view name, std::string_view before, std::string_view after);

}  // namespace simile::format
