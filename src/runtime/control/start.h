// How the compiler's process, or a built executable, starts a program.
#pragma once

namespace simile::runtime {

// Runs the image that is mapped at abi::kCodeBegin and abi::kDataBegin, then exits the process.
// `arguments[0]` is the program's name. The addresses from abi::kStateAddress to abi::kNurseryEnd
// must be free.
[[noreturn]] void run_image(int argument_count, const char* const* arguments);

// From now on the program reads no more of standard input than it uses: a top level reads it too.
void share_standard_input();

}  // namespace simile::runtime
