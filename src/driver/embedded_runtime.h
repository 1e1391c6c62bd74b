// The runtime, as the bytes that `simile build` starts from.
#pragma once

#include <string_view>

namespace simile::driver {

// The linked runtime, which has placeholders for a program's code and data.
std::string_view runtime_executable();
// The runtime as one object file, which `cc` links with a program's own C.
std::string_view runtime_object();

}  // namespace simile::driver
