// Lets a program, such as the REPL, carry on after what would otherwise end it.
#pragma once

#include <cstdint>

#include "abi/machine.h"

namespace simile::runtime {

enum class Mishap : std::int32_t { StackOverflow, HeapExhausted, Interrupted };

// Runs the image's main code. After each mishap, it runs the closure that the program has given to
// simile_set_recovery instead, on an empty stack.
void run_main(const abi::ImageHeader& image);

// If the program has such a closure, this abandons the ML and C stacks and does not return.
void try_to_recover(Mishap mishap);

// Says whether the program's handlers may run now; if not, the interrupt is requested again when
// they may. If SIGINT has come and may act, this recovers from it instead of returning.
bool admit_interrupt();

// Whether SIGINT is a mishap, so that the program may not handle, ignore or block it.
bool is_keyboard_reserved();

}  // namespace simile::runtime
