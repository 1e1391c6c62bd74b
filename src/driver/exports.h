// The C functions that a program's `_export`s stand for (abi/export.h).
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace simile::driver {

struct Exports {
  // Finds them among a program's imports. Throws driver::Error if C cannot spell a name.
  explicit Exports(std::span<const std::string> imports);

  std::vector<std::string> names;
  std::string source;  // The C that defines all of those names.
};

// Throws driver::Error unless C can spell the name of this export.
void require_c_name(std::string_view name);

}  // namespace simile::driver
