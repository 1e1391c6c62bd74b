// Instructions in the syntax of GNU `as`. It reads their bits, so assembling the text checks those.
#pragma once

#include <string>
#include <string_view>

#include "back/arm64/encoding.h"

namespace simile::arm64 {

// `address` is what the instruction will be relocated to, if anything.
std::string to_text(Bits instruction, std::string_view address = {});

// These are for lir::Target.
std::string register_name(Reg reg);
std::string jump_text(lir::JumpForm form, std::uint32_t size, std::string_view label);

}  // namespace simile::arm64
