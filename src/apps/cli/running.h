// Starts a program in this process, and ends the process with it.
#pragma once

#include <string>

#include "apps/cli/request.h"

namespace simile::cli {

// Those that `run` and `repl` share.
void add_running_options(CommandLine& line, Request& request);

[[noreturn]] void run_loaded(const std::string& name, const Words& arguments);

// An open program, which compiles the request's files one input at a time.
[[noreturn]] void run_top_level(const Request& request, const Words& arguments, bool has_console);

}  // namespace simile::cli
