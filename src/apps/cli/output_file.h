// Chooses the file that a command writes, and makes sure that no work is lost by writing it.
#pragma once

#include <string>

#include "apps/cli/request.h"

namespace simile::cli {

// Returns `wanted`, or if that is empty, the first input with `suffix` in place of its own. Throws
// driver::Error if that file is one of the inputs, or holds source or a project. A file that has
// the `suffix` of this command's output is taken to be an earlier output.
std::string output_path(std::string wanted, const std::string& suffix, const Words& inputs);

// The files that the request names, the last source first, and all that the session has read. The
// list includes the files of `use` only once the session has been checked.
Words inputs_of(const Request& request, const driver::Session& session);

// The files that the options for linking may name.
Words linked_files(const Request& request);

}  // namespace simile::cli
