// The C functions that a program's `_export`s stand for (abi/export.h).
#pragma once

#include <span>
#include <string>
#include <vector>

namespace simile::driver {

struct Exports {
  // Finds them among a program's imports. Throws driver::Error if C cannot spell a name.
  explicit Exports(std::span<const std::string> imports);

  std::vector<std::string> names;
  std::string source;  // In C; it defines them all.
};

}  // namespace simile::driver
