// How the compiler's process, or a built executable, starts a program.
#pragma once

#include "abi/machine.h"

namespace simile::runtime {

// Runs the image, then exits the process. `arguments[0]` is the program's name.
[[noreturn]] void run_image(const abi::ImageHeader& image, int argument_count,
                            const char* const* arguments);

// Makes the program read standard input a byte at a time, so that it leaves the REPL's lines alone.
void share_standard_input();

}  // namespace simile::runtime
