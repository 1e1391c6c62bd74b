// The places that a parser can have reached within a rule, and what can come next at each.
#pragma once

#include "front/yacc/grammar.h"
#include "front/yacc/token_sets.h"

namespace simile::yacc {

// The items of a rule are numbered consecutively, so `item + 1` is one symbol further on.
struct Item {
  static constexpr SymbolNumber kEnd = UINT32_MAX;

  std::uint32_t rule;
  std::uint32_t dot;  // How many symbols have been read.
  SymbolNumber next;
  bool rest_can_be_empty = true;
};

struct Items {
  Items(const Grammar& grammar, spec::Budget& budget);
  const Item& operator[](std::uint32_t item) const { return all[item]; }

  std::vector<Item> all;
  Numbers first_of_rule;
  TokenSets starters;  // By item, the tokens that can start the rest of its rule.
};

// By symbol, whether it derives the empty sequence or, if `allows_tokens`, any sequence of tokens.
std::vector<bool> find_deriving(const Grammar& grammar, bool allows_tokens);

}  // namespace simile::yacc
