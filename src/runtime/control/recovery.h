// Lets a program, such as the REPL, carry on after what would otherwise end it.
#pragma once

#include <cstdint>

#include "abi/machine.h"
#include "runtime/os/text.h"

namespace simile::runtime {

enum class Mishap : std::int32_t { StackOverflow, HeapExhausted, Interrupted, TimedOut };
// Only a call of the runtime leaves a record of where the ML stack ends.
enum class Halted : std::uint8_t { InRuntime, Anywhere };

// Runs the image's main code. After each mishap, it runs the closure that the program has given to
// simile_set_recovery instead, on an empty stack.
void run_main(const abi::ImageHeader& image);

// Notes where the program is, for `write_whereabouts`. If the program has such a closure, it then
// abandons the ML and C stacks and does not return.
void try_to_recover(Mishap mishap, Halted halted = Halted::InRuntime);
// Writes the calls that were under way at a mishap that has just been noted.
void write_whereabouts(Text& out);

// Says whether the program's handlers may run now; if not, the interrupt is requested again when
// they may. If SIGINT or the deadline has come and may act, this recovers instead of returning.
bool admit_interrupt();
// They are not while the REPL reads or compiles an input. It is safe to call in a signal handler.
bool are_interrupts_allowed();

// Whether SIGINT is a mishap, so that the program may not handle, ignore or block it.
bool is_keyboard_reserved();

}  // namespace simile::runtime
