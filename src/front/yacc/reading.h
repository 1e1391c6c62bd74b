// Finds a shortest input that brings a parser to an item, and the rules that it is then inside.
#pragma once

#include "front/yacc/automaton.h"

namespace simile::yacc {

// Items, from the accepting rule's inwards. The next symbol of each is the left side of the one
// after it.
using Reading = Numbers;

struct ReadingGoal {
  std::uint32_t state;
  Numbers items;                          // The reading ends in one of these.
  std::optional<SymbolNumber> lookahead;  // If set, it must be able to follow that item's rule.
  // If set, the reading must have read the same symbols as this one.
  const Reading* same_input_as = nullptr;
};

// The result is empty if there is no such reading, or if finding it would take too long.
Reading find_reading(const Grammar& grammar, const Automaton& automaton, const ReadingGoal& goal);

}  // namespace simile::yacc
