// Numbers and strings of the running program, as SML constants.
#pragma once

#include <cstdint>

#include "runtime/os/text.h"

namespace simile::runtime {

void write_int(Text& out, Word value, unsigned bits);
void write_intinf(Text& out, Word value);
// Twelve digits at most. It writes 100000 and 0.001 where Real.toString has 1E5 and 1E~3.
void write_real(Text& out, Word value, unsigned bits);
void write_character(Text& out, Word code);
// If the string has more than `most` characters, it is cut there and ends in `#`.
void write_string(Text& out, Word string, std::int64_t most);

}  // namespace simile::runtime
