// The C that a program can call when it runs in the compiler's process. That is the user's shared
// libraries, libc, libm and GMP, and never a library that the compiler loaded for itself.
#pragma once

#include <string>

#include "driver/link_options.h"
#include "runtime/control/imports.h"

namespace simile::driver {

// These two throw driver::Error. What they load stays for the life of the process.

// Loads the libraries that the options name. A process runs one program, so only the first call
// has work to do.
void load_libraries(const LinkOptions& options);
// Compiles this C and loads it.
void load_c_source(const std::string& source, const LinkOptions& options);

// Lets the program call these functions of the compiler too. The table must last.
void offer_functions(runtime::FunctionTable functions);

// These return null if there is no such function or variable.
void* find_loaded_symbol(const char* name);
void* find_system_symbol(const char* name);  // It looks only in libc, libm and GMP.

}  // namespace simile::driver
