// The texts that describe a checked program, in the forms that MLton's options ask for.
#pragma once

#include <functional>
#include <string>

#include "driver/session.h"

namespace simile::driver {

// A C header that declares what the program exports, and MLton's names for the types of C. It needs
// the program's Unit, and throws driver::Error if C cannot spell a name.
std::string export_header(const Checked& program);

// Each definition in the program's own files, followed by its uses.
using ShowPath = std::function<std::string(const std::string&)>;
std::string def_use_listing(const Checked& program, const ShowPath& show_path);

}  // namespace simile::driver
