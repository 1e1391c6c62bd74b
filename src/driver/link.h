// Joins an image with the runtime and with the C that the program calls.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "back/link/image.h"
#include "driver/session.h"

namespace simile::driver {

struct LinkOptions {
  std::vector<std::string> libraries;     // -lNAME
  std::vector<std::string> library_dirs;  // -LDIR
  std::vector<std::string> files;         // Shared libraries, archives, C and object files.
  std::vector<std::string> cc = {"cc"};   // The C compiler's command, with options.
  std::vector<std::string> link_options;  // They end that command.
};

// These report to the session the imports that nothing defines, and may throw driver::Error.

// For `run`: opens the shared libraries in this process.
bool link_in_process(std::vector<std::string> imports, const LinkOptions& options,
                     Session& session);

// For `build`: the executable's bytes. It runs `cc` only if the options name something to link.
std::optional<std::string> link_executable(const link::Image& image, const LinkOptions& options,
                                           Session& session);
// The same, on a processor whose ready-made runtime is the VM.
std::optional<std::string> link_executable(const bytecode::Module& module,
                                           const LinkOptions& options, Session& session);

// For `build` of the assembly that `build -S` wrote, or of the object file made from it.
std::string link_assembly(const std::string& file, const LinkOptions& options);

std::vector<std::string> imports_of(const bytecode::Module& module);

}  // namespace simile::driver
