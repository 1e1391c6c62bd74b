// What is probably a mistake in a grammar, though a parser can be made from it.
#pragma once

#include "front/yacc/table.h"

namespace simile::yacc {

// Tokens and rules that play no part, and a missing `%eop`.
void warn_of_unused(const Grammar& grammar, const Automaton& automaton, const Table& table,
                    Diagnostics& diagnostics);

// Explains each conflict with a shortest example and its two readings.
void warn_of_conflicts(const Grammar& grammar, const Automaton& automaton, const Table& table,
                       Diagnostics& diagnostics);

}  // namespace simile::yacc
