// Lets a program, such as the REPL, carry on after what would otherwise end it.
#pragma once

#include <cstdint>

#include "abi/machine.h"

namespace simile::runtime {

enum class Mishap : std::int32_t { StackOverflow, HeapExhausted, Interrupted };

// Runs the image's main code. After each mishap, it runs the closure that the program has given to
// simile_set_recovery instead, on an empty stack.
void run_main(const abi::ImageHeader& image);

// Abandons the ML and C stacks, unless the program has no such closure.
void try_to_recover(Mishap mishap);

// Does so if SIGINT has come, and the program allows it to act.
void obey_keyboard();

}  // namespace simile::runtime
