// A .grm file, as data.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "front/spec/cursor.h"
#include "front/spec/sequences.h"

namespace simile::yacc {

using spec::Numbers;
using spec::Text;

// The tokens are numbered from 0 in the order of their declarations, and the nonterminals follow.
using SymbolNumber = std::uint32_t;

enum class Associativity : std::uint8_t { Left, Right, None };

struct GrammarSymbol {
  Text name;
  Text type;  // Empty if it has no value.

  // These are for tokens.
  std::uint32_t precedence = 0;  // 0 if it has none.
  Associativity associativity = Associativity::None;
  bool is_keyword = false;
  bool is_unshiftable = false;
  bool ends_parse = false;
  Text repair_value;

  Numbers rules;  // For a nonterminal.
};

struct Rule {
  SymbolNumber left = 0;
  Numbers right;
  std::optional<SymbolNumber> precedence_token;
  Span span;  // Of the right side, or of the action if that side is empty.
  Text action;
};

// A repair to try before the others.
struct Change {
  Numbers removed;
  Numbers inserted;
};

struct Grammar {
  bool is_token(SymbolNumber symbol) const { return symbol < token_count; }
  std::string_view name_of(SymbolNumber symbol) const { return symbols[symbol].name.text; }
  std::uint32_t symbol_count() const { return static_cast<std::uint32_t>(symbols.size()); }
  // The last rule and the last symbol are not the user's. The rule derives the start symbol, and
  // to reduce by it is to accept.
  std::uint32_t accepting_rule() const { return static_cast<std::uint32_t>(rules.size() - 1); }
  SymbolNumber start() const { return rules.back().right[0]; }

  std::vector<GrammarSymbol> symbols;
  std::unordered_map<std::string_view, SymbolNumber> numbers;  // Of the symbols, by name.
  std::uint32_t token_count = 0;
  std::vector<Rule> rules;
  std::vector<Change> changes;
  Span rules_mark;  // The second `%%`.

  Text declarations;
  // What the directives give. Each text is empty if its directive is absent.
  Text name;
  Text header;
  Text position_type;
  Text argument;
  Text argument_type;
  Text token_specifications;
  bool is_pure = false;
  bool is_verbose = false;
  bool has_default_reductions = true;
};

// Reports each misused name and carries on, but throws spec::Malformed for bad syntax.
Grammar read_grammar(const SourceFile& file, Diagnostics& diagnostics);

// The rule as in `exp : exp PLUS exp`, with a full stop before the symbol at `dot`.
std::string show_rule(const Grammar& grammar, std::uint32_t rule,
                      std::optional<std::size_t> dot = {});

}  // namespace simile::yacc
