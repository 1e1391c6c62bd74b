#include "front/yacc/write_values.h"

#include <map>

namespace simile::yacc {

ValueWriter::ValueWriter(const Grammar& grammar, spec::Writer& out)
    : grammar_(grammar), out_(out), type_of_(grammar.symbol_count()) {
  std::map<std::string_view, std::size_t> numbers;
  for (SymbolNumber symbol = 0; symbol + 1 < grammar.symbol_count(); ++symbol) {
    const Text type = grammar.symbols[symbol].type;
    if (type.empty()) continue;
    const auto [entry, is_new] = numbers.try_emplace(type.text, types_.size());
    if (is_new) types_.push_back({type});
    types_[entry->second].has_constructor |= grammar.is_pure || grammar.is_token(symbol);
    type_of_[symbol] = entry->second;
  }
}

std::string ValueWriter::type_name(SymbolNumber symbol) const {
  const std::optional<std::size_t> number = type_of_[symbol];
  return number ? "YYValue.yytype" + std::to_string(*number) : "{}";
}

std::string ValueWriter::wrap(SymbolNumber symbol, std::string_view inside) const {
  const std::optional<std::size_t> number = type_of_[symbol];
  if (!number) return "YYValue.YYVoid";
  std::string text;
  spec::append(text, "YYValue.YY", *number, " ", inside);
  return text;
}

void ValueWriter::typed_code(Text code, SymbolNumber symbol) {
  out_.copy(code);
  out_.write("          : ");
  out_.copy({type_name(symbol), grammar_.symbols[symbol].type.span});
}

void ValueWriter::declare_types() {
  out_.write("    structure YYValue = struct\n");
  for (std::size_t i = 0; i < types_.size(); ++i) {
    out_.write("      type yytype", i, " = ");
    out_.copy(types_[i].text);
  }
  // A `%pure` parser makes no trees or steps. There they keep the last case of every match from
  // being redundant.
  out_.write(
      "      datatype svalue = YYVoid\n"
      "        | YYTree of YYTable.state * (svalue, pos) yystack * pos * arg\n"
      "        | YYSteps of (svalue, pos) yystack * arg\n");
  for (std::size_t i = 0; i < types_.size(); ++i) {
    if (types_[i].has_constructor) out_.write("        | YY", i, " of yytype", i, "\n");
  }
  out_.write("    end\n    type svalue = YYValue.svalue\n    type result = ",
             type_name(grammar_.start()), "\n");
}

}  // namespace simile::yacc
