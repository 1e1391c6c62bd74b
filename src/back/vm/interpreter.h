// The handlers that perform instructions, alone or several in a row.
#pragma once

#include <span>
#include <string_view>

#include "back/vm/machine.h"
#include "back/vm/opcodes.h"

namespace simile::vm {

// A handler is given as the word that starts its instruction.
Word handler_of(Opcode opcode);
std::string_view name_of(Opcode opcode);

// The handler that performs the most of these adjacent instructions, from the first on.
Word fused_handler(std::span<const Opcode> opcodes);

// Runs the code at an address. The runtime calls it as abi::ImageHeader::enter.
void interpret(Word code, Word argument, abi::State* state);

}  // namespace simile::vm
