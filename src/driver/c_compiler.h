// Runs the C compiler, which links the user's C.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "driver/link_options.h"

namespace simile::driver {

bool is_shared_library(const std::filesystem::path& file);

// Whether every program has the library that `-lNAME` names, as it has libc and GMP.
bool is_always_linked(const std::string& name);

// The words that name the user's C to `cc`, and that make the result remember where its shared
// libraries were. There are none if the program brings no C.
std::vector<std::string> link_inputs(const LinkOptions& options);

struct CompilerReply {
  bool succeeded;
  std::string messages;  // All that it printed.
};

// Throws driver::Error if the compiler cannot be started, and says that it was wanted to `purpose`.
CompilerReply run_c_compiler(std::vector<std::string> command,
                             std::string_view purpose = "link C code");

}  // namespace simile::driver
