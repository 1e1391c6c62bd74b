// Bytecode that the user names on the command line.
#pragma once

#include <optional>
#include <string>

#include "apps/cli/request.h"
#include "back/bytecode/module.h"

namespace simile::cli {

// Whether the file is a stored module (.smb, or any file that starts as one does) or its text
// (.sma).
bool is_bytecode_file(const std::string& path);

// These verify the module, and may throw driver::Error. A mistake in text is shown as a diagnostic.
std::optional<bytecode::Module> read_bytecode_text(const std::string& path, const Request& request);
std::optional<bytecode::Module> read_bytecode(const std::string& path, const Request& request);

}  // namespace simile::cli
