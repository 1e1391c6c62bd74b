// Vector instructions, in NEON.
#pragma once

#include "back/arm64/writer.h"

namespace simile::arm64 {

void write_vector(const lir::Instruction& instruction, Writer& out);

}  // namespace simile::arm64
