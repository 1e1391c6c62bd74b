// The text form of a module: a .sma file. docs/bytecode.md has the grammar.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "back/bytecode/module.h"

namespace simile::bytecode {

class TextError : public Error {
 public:
  TextError(std::string_view culprit, const std::string& message)
      : Error(message), where(culprit) {}
  std::string_view where;  // A part of the text that was given to `assemble`.
};

// The result is verified. Throws TextError.
Module assemble(std::string_view text);

// The module must have been verified. Assembling the result gives the same module.
std::string disassemble(const Module& module);
std::string disassemble(const Module& module, const Function& function);

}  // namespace simile::bytecode
