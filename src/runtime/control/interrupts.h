// Signals and finalisers interrupt ML code at its next limit check, where simile_collect hands it
// the closure that deals with both.
#pragma once

#include "abi/object.h"
#include "runtime/export.h"

namespace simile::runtime {

// Makes the program's next limit check fail. It is safe to call in a signal handler.
void request_interrupt();
// Also ends any wait that starts before that check, unless interrupts are not allowed. Whoever puts
// in a handler that calls this must first call `prepare_wake_timer`.
void request_prompt_interrupt();
// Whether a request is still waiting for the program's next limit check.
bool is_interrupt_requested();

// Call this after setting State::limit. It zeroes the limit again if a request is waiting.
void keep_interrupt();

// Compiled code calls this when a limit check fails; abi/machine.h has the contract.
SIMILE_EXPORT abi::Word simile_collect();

}  // namespace simile::runtime
