// Starts a program in this process, and ends the process with it.
#pragma once

#include "apps/cli/request.h"

namespace simile::cli {

// Declares the options that `run` and `repl` share.
void add_running_options(CommandLine& line, Request& request);

// Compiles the request and runs it. With no `cache_settings`, the VM's cache is not used.
[[noreturn]] void run_program(Request request, const Words& arguments, const Words& cache_settings);

// Runs an open program, which compiles the request's files one input at a time.
[[noreturn]] void run_top_level(const Request& request, const Words& arguments, bool has_console);

}  // namespace simile::cli
