// The deterministic automaton that recognises the rules of a .lex file.
#pragma once

#include <array>

#include "front/lex/specification.h"
#include "front/spec/sequences.h"

namespace simile::lex {

using spec::Numbers;

struct Automaton {
  struct State {
    Numbers next;   // By class of byte.
    Numbers rules;  // Those that match the text that leads here, in order.
  };

  // Bytes that no regular expression tells apart share a class.
  std::array<std::uint32_t, 256> class_of{};
  std::uint32_t class_count = 1;
  std::vector<State> states;  // No rule can match from state 0.
  Numbers starts;             // Two for each start state: within a line, then at the start of one.
};

// Throws spec::Malformed if the automaton is too large.
Automaton build_automaton(const Specification& specification);

}  // namespace simile::lex
