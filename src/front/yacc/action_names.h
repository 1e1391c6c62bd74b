// The names by which an action refers to the symbols of its rule, such as `exp1` and `exp2left`.
#pragma once

#include <set>

#include "front/yacc/grammar.h"

namespace simile::yacc {

// A name that an action uses for a part of the nth symbol of its rule.
struct Use {
  enum class Part : std::uint8_t { Value, Left, Right };

  std::string_view name;
  Part part;
  std::size_t n;
};

// Finds the uses among the names in the rule's action.
std::vector<Use> find_uses(const Grammar& grammar, const Rule& rule,
                           const std::set<std::string_view>& names);
// Says why the rule does not bind a name that looks like a use. It is empty for other names.
std::string why_not_bound(const Grammar& grammar, const Rule& rule, std::string_view name);

// Reports each reserved word that would have to be the name of a value.
void check_reserved_words(const Grammar& grammar, Diagnostics& diagnostics);

}  // namespace simile::yacc
