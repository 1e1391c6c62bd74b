// The C that a program brings, as the command line names it.
#pragma once

#include <string>
#include <vector>

namespace simile::driver {

struct LinkOptions {
  std::vector<std::string> libraries;     // Each NAME of `-lNAME`.
  std::vector<std::string> library_dirs;  // Each DIR of `-L DIR`.
  std::vector<std::string> files;         // Shared libraries, archives, C and object files.
  std::vector<std::string> cc = {"cc"};   // The C compiler's command, with its options.
  std::vector<std::string> link_options;  // These go at the end of that command, when it links.
  bool is_static = false;
};

}  // namespace simile::driver
