// Writes a parser as Standard ML. It uses only the signatures of ML-Yacc's library, so it works
// with any system's copy of that library.
#pragma once

#include "front/spec/writer.h"
#include "front/yacc/table.h"

namespace simile::yacc {

void write_signatures(const Grammar& grammar, spec::Writer& out);
void write_functor(const Grammar& grammar, const Automaton& automaton, const Table& table,
                   spec::Writer& out);

}  // namespace simile::yacc
