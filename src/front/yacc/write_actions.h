// Writes a parser's structure `Actions`. README.md explains its two kinds.
#pragma once

#include "front/yacc/write_values.h"

namespace simile::yacc {

void write_actions(const Grammar& grammar, ValueWriter& values, spec::Writer& out);

}  // namespace simile::yacc
