// Joins a program with the runtime and with the C that it calls.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "back/link/image.h"
#include "driver/link_options.h"
#include "driver/session.h"

namespace simile::driver {

// A function that takes a session reports to it each import that nothing defines, and then returns
// false or nothing. Any other failure throws std::runtime_error.

// Prepares this process to run a program with these imports, by loading its shared libraries.
bool link_in_process(const std::vector<std::string>& imports, const LinkOptions& options,
                     Session& session);

// Returns the bytes of an executable. It runs `cc` only if the program brings C.
std::optional<std::string> link_executable(const link::Image& image, const LinkOptions& options,
                                           Session& session);
// Does the same on a processor that has no native back end, where the executable holds the VM.
std::optional<std::string> link_executable(const bytecode::Module& module,
                                           const LinkOptions& options, Session& session);

// Does the same for the assembly that `build -S` wrote, or for the object file made from that.
std::string link_assembly(const std::string& file, const LinkOptions& options);

std::vector<std::string> imports_of(const bytecode::Module& module);

}  // namespace simile::driver
