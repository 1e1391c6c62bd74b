// What the parser does in each state, with the conflicts resolved.
#pragma once

#include "front/yacc/automaton.h"

namespace simile::yacc {

struct Action {
  // The generated parser knows these by their numbers.
  enum class Kind : std::uint8_t { Error = 0, Accept = 1, Shift = 2, Reduce = 3 };

  Kind kind = Kind::Error;
  std::uint32_t operand = 0;  // A state, or a rule.
};

struct Row {
  std::vector<std::pair<SymbolNumber, Action>> actions;  // In the order of their tokens.
  Action otherwise;
};

// A choice that precedence does not settle.
struct Conflict {
  std::uint32_t state;
  SymbolNumber token;
  std::uint32_t rule;                         // The reduction that loses.
  std::optional<std::uint32_t> earlier_rule;  // The one that wins, unless a shift does.
};

struct Table {
  Table(const Grammar& grammar, const Automaton& automaton, spec::Budget& budget);

  std::vector<Row> rows;  // By state.
  std::vector<Conflict> conflicts;
};

// As in "2 shift/reduce conflicts and 1 reduce/reduce conflict". It is empty if there are none.
std::string count_conflicts(const Table& table);

}  // namespace simile::yacc
