// Writes the types of a grammar's symbols, and the datatype `svalue` that holds their values on the
// parser's stack.
#pragma once

#include "front/spec/writer.h"
#include "front/yacc/grammar.h"

namespace simile::yacc {

class ValueWriter {
 public:
  ValueWriter(const Grammar& grammar, spec::Writer& out);

  void declare_types();  // `svalue` and `result`, in the scope of the user's declarations.

  std::string type_name(SymbolNumber symbol) const;
  bool have_same_type(SymbolNumber a, SymbolNumber b) const { return type_of_[a] == type_of_[b]; }
  // An `svalue` for the symbol, as a pattern or an expression, with any value in `inside`.
  std::string wrap(SymbolNumber symbol, std::string_view inside) const;
  // Writes the user's code for a value of the symbol, so that one of the wrong type is blamed
  // itself, with the symbol's declaration beside it.
  void typed_code(Text code, SymbolNumber symbol);

 private:
  // Symbols of the same type share a constructor, so that a rule can pass a value on.
  struct Type {
    Text text;
    bool has_constructor = false;
  };

  const Grammar& grammar_;
  spec::Writer& out_;
  std::vector<Type> types_;
  std::vector<std::optional<std::size_t>> type_of_;  // By symbol. The rest have `YYVoid`.
};

}  // namespace simile::yacc
