// Writes a lexer as Standard ML that needs only the Basis Library.
#pragma once

#include "front/lex/automaton.h"
#include "front/lex/generate.h"

namespace simile::lex {

void write_lexer(const Specification& specification, const Automaton& automaton,
                 Numbering numbering, spec::Writer& out);

}  // namespace simile::lex
