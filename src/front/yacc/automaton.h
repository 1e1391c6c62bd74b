// A grammar's LALR(1) automaton, before its conflicts are resolved.
#pragma once

#include "front/yacc/items.h"

namespace simile::yacc {

struct Transition {
  SymbolNumber symbol;
  std::uint32_t target;
  std::uint32_t follow_set = 0;  // For a nonterminal, while the lookaheads are being found.
};

struct Reduction {
  std::uint32_t rule;
  std::uint32_t lookahead_set;
};

struct State {
  const Transition& on(SymbolNumber symbol) const;  // There must be one.

  Numbers items;                        // Those that have read something come first.
  std::vector<Transition> transitions;  // In the order of their symbols.
  std::vector<Reduction> reductions;    // In the order of their rules.
  Numbers predecessors;
};

struct Automaton {
  // Throws spec::Malformed if it is too large.
  Automaton(const Grammar& grammar, spec::Budget& budget);

  Items items;
  std::vector<State> states;  // Parsing starts in the first.
  TokenSets lookaheads;
};

}  // namespace simile::yacc
