// Writes the part of a parser that handles the values of symbols: their datatype, and the actions.
//
// Unless the grammar is `%pure`, a nonterminal's value is a function that runs its action, so that
// nothing runs for a reduction that a repair undoes.
#pragma once

#include "front/spec/writer.h"
#include "front/yacc/grammar.h"

namespace simile::yacc {

class ValueWriter {
 public:
  ValueWriter(const Grammar& grammar, spec::Writer& out);

  void declare_types();    // `svalue` and `result`, in the scope of the user's declarations.
  void declare_actions();  // The structure `Actions`.
  void repair_value(SymbolNumber token);
  // An expression of type `svalue` for a token whose value, if it has one, is in `yyvalue`.
  std::string token_value(SymbolNumber token) const;

 private:
  // Symbols of the same type share a constructor, so a rule such as `exp : term (term)` can leave
  // its value as it is.
  struct Constructor {
    Text type;  // Empty for a nonterminal that has no value.
    bool is_delayed;
  };

  bool is_delayed(SymbolNumber symbol) const;
  std::string pattern(SymbolNumber symbol, std::string_view variable) const;
  void constrain(SymbolNumber symbol);
  bool passes_value_on(const Rule& rule) const;
  void reduction(const Rule& rule);
  void result(const Rule& rule, const std::string& bindings);

  const Grammar& grammar_;
  spec::Writer& out_;
  std::vector<Constructor> constructors_;
  std::vector<std::optional<std::size_t>> constructor_of_;  // By symbol. The rest have `YYVoid`.
};

}  // namespace simile::yacc
