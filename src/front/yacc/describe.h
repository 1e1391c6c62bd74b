// The `.desc` file that `%verbose` asks for: every conflict, rule and state.
#pragma once

#include "front/yacc/table.h"

namespace simile::yacc {

std::string describe(const Grammar& grammar, const Automaton& automaton, const Table& table);

}  // namespace simile::yacc
