// Vector instructions, in AVX2.
#pragma once

#include "back/lir/assembler.h"

namespace simile::x64 {

void write_vector(const lir::Instruction& instruction, lir::Assembler& out);

}  // namespace simile::x64
