#include "front/yacc/items.h"

namespace simile::yacc {
namespace {

TokenSets starters_of_symbols(const Grammar& grammar, const std::vector<bool>& can_be_empty,
                              spec::Budget& budget) {
  TokenSets sets(grammar.symbol_count(), grammar.token_count, budget);
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) sets.add(token, token);
  std::vector<Numbers> included(grammar.symbol_count());
  for (const Rule& rule : grammar.rules) {
    for (const SymbolNumber symbol : rule.right) {
      budget.spend(sets.width());
      included[rule.left].push_back(symbol);
      if (!can_be_empty[symbol]) break;
    }
  }
  sets.close(included);
  return sets;
}

}  // namespace

std::vector<bool> find_deriving(const Grammar& grammar, bool allows_tokens) {
  std::vector<std::size_t> missing;  // By rule, the symbols that are not yet known to derive.
  std::vector<Numbers> uses(grammar.symbol_count());
  Numbers found;
  for (const Rule& rule : grammar.rules) {
    for (const SymbolNumber symbol : rule.right) uses[symbol].push_back(missing.size());
    missing.push_back(rule.right.size());
    if (rule.right.empty()) found.push_back(rule.left);
  }
  for (SymbolNumber token = 0; allows_tokens && token < grammar.token_count; ++token) {
    found.push_back(token);
  }
  std::vector<bool> derives(grammar.symbol_count());
  while (!found.empty()) {
    const SymbolNumber symbol = found.back();
    found.pop_back();
    if (derives[symbol]) continue;
    derives[symbol] = true;
    for (const std::uint32_t rule : uses[symbol]) {
      if (--missing[rule] == 0) found.push_back(grammar.rules[rule].left);
    }
  }
  return derives;
}

Items::Items(const Grammar& grammar, spec::Budget& budget) {
  for (std::uint32_t rule = 0; rule < grammar.rules.size(); ++rule) {
    first_of_rule.push_back(all.size());
    std::uint32_t dot = 0;
    for (const SymbolNumber symbol : grammar.rules[rule].right)
      all.push_back({rule, dot++, symbol});
    all.push_back({rule, dot, Item::kEnd});
  }
  const std::vector<bool> can_be_empty = find_deriving(grammar, false);
  const TokenSets of_symbols = starters_of_symbols(grammar, can_be_empty, budget);
  starters = TokenSets(all.size(), grammar.token_count, budget);
  for (std::size_t item = all.size(); item-- > 0;) {
    const SymbolNumber next = all[item].next;
    if (next == Item::kEnd) continue;
    starters.add_all(item, of_symbols, next);
    if (can_be_empty[next]) starters.add_all(item, starters, item + 1);
    all[item].rest_can_be_empty = can_be_empty[next] && all[item + 1].rest_can_be_empty;
  }
}

}  // namespace simile::yacc
