// Instructions in the Intel syntax of GNU `as`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "back/x64/instruction.h"

namespace simile::x64 {

struct Spelling {
  std::function<std::string(Label)> label;
  // A symbol, perhaps with an offset, if the number is the address of something. Otherwise empty.
  std::function<std::string(std::int64_t number, bool allows_offset)> address;
};

// The instruction must not be a directive.
std::string to_text(const Instruction& instruction, const Spelling& spelling);

}  // namespace simile::x64
