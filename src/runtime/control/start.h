// How the compiler's process, or a built executable, starts a program.
#pragma once

namespace simile::runtime {

// Runs the image that is mapped at abi::kCodeBegin and abi::kDataBegin, then exits the process.
// `arguments[0]` is the program's name. The addresses from abi::kStateAddress to abi::kNurseryEnd
// must be free.
[[noreturn]] void run_image(int argument_count, const char* const* arguments);

// Makes the program read standard input a byte at a time, so that it leaves the REPL's lines alone.
void share_standard_input();

}  // namespace simile::runtime
