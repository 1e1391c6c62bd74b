#include "front/yacc/write_values.h"

#include <map>

namespace simile::yacc {

ValueWriter::ValueWriter(const Grammar& grammar, spec::Writer& out)
    : grammar_(grammar), out_(out), constructor_of_(grammar.symbol_count()) {
  std::map<std::pair<std::string_view, bool>, std::size_t> numbers;
  for (SymbolNumber symbol = 0; symbol + 1 < grammar.symbol_count(); ++symbol) {
    const Constructor wanted = {grammar.symbols[symbol].type, is_delayed(symbol)};
    if (wanted.type.empty() && !wanted.is_delayed) continue;
    const auto [entry, is_new] =
        numbers.try_emplace({wanted.type.text, wanted.is_delayed}, constructors_.size());
    if (is_new) constructors_.push_back(wanted);
    constructor_of_[symbol] = entry->second;
  }
}

// The code of a `%value` is delayed as an action is.
bool ValueWriter::is_delayed(SymbolNumber symbol) const {
  return !grammar_.is_pure &&
         (!grammar_.is_token(symbol) || !grammar_.symbols[symbol].repair_value.empty());
}

std::string ValueWriter::pattern(SymbolNumber symbol, std::string_view variable) const {
  const std::optional<std::size_t> number = constructor_of_[symbol];
  return number ? fmt::format("YYValue.YY{} {}", *number, variable) : "YYValue.YYVoid";
}

std::string ValueWriter::token_value(SymbolNumber token) const {
  return pattern(token, is_delayed(token) ? "(fn () => yyvalue)" : "yyvalue");
}

void ValueWriter::repair_value(SymbolNumber token) {
  out_.write(pattern(token, is_delayed(token) ? "(fn () => " : "("));
  out_.copy(grammar_.symbols[token].repair_value);
  constrain(token);
  out_.write("        )\n");
}

// A value of the wrong type is then blamed itself, with the symbol's declaration beside it.
void ValueWriter::constrain(SymbolNumber symbol) {
  out_.write("          : ");
  out_.copy({fmt::format("YYValue.yytype{}", constructor_of_[symbol].value_or(0)),
             grammar_.symbols[symbol].type.span});
}

void ValueWriter::declare_types() {
  out_.write("    structure YYValue = struct\n");
  for (std::size_t i = 0; i < constructors_.size(); ++i) {
    out_.print("      type yytype{} = ", i);
    if (constructors_[i].type.empty()) {
      out_.write("{}\n");
    } else {
      out_.copy(constructors_[i].type);
    }
  }
  // `YYUnused` keeps the last case of every match from being redundant.
  out_.write("      datatype svalue = YYVoid | YYUnused\n");
  for (std::size_t i = 0; i < constructors_.size(); ++i) {
    out_.print("        | YY{0} of {1}yytype{0}\n", i, constructors_[i].is_delayed ? "{} -> " : "");
  }
  out_.write("    end\n    type svalue = YYValue.svalue\n");
  const std::optional<std::size_t> start = constructor_of_[grammar_.start()];
  out_.print("    type result = {}\n", start ? fmt::format("YYValue.yytype{}", *start) : "{}");
}

void ValueWriter::declare_actions() {
  out_.write(
      "    structure Actions = struct\n"
      "      exception YYMalformedStack\n"
      "      val void = YYValue.YYVoid\n");
  const SymbolNumber start = grammar_.start();
  const char* value = is_delayed(start) ? "yyvalue ()" : "yyvalue";
  out_.print("      fun extract ({}) = {}\n        | extract _ = raise YYMalformedStack\n",
             pattern(start, "yyvalue"), constructor_of_[start] ? value : "()");
  out_.write(
      "      type yypos = pos\n      type yyarg = arg\n"
      "      local open Header in\n"
      "      fun actions (yyrule, defaultPos : yypos, yystack, ");
  if (grammar_.argument.empty()) {
    out_.write("()");
  } else {
    out_.copy(grammar_.argument);
  }
  out_.write(" : yyarg) =\n      case yyrule of\n");
  for (std::uint32_t rule = 0; rule < grammar_.accepting_rule(); ++rule) {
    out_.print("        {} => ", rule);
    reduction(grammar_.rules[rule]);
    out_.write("      |");
  }
  out_.write(" _ => raise YYMalformedStack\n      end\n    end\n");
}

bool ValueWriter::passes_value_on(const Rule& rule) const {
  return rule.right.size() == 1 && !grammar_.symbols[rule.left].type.empty() &&
         constructor_of_[rule.left] == constructor_of_[rule.right[0]] &&
         rule.action.inside().text == grammar_.name_of(rule.right[0]);
}

// The value and positions of the nth symbol are matched as `yyvalueN`, `yyleftN` and `yyrightN`.
// The user's names for them are bound only if the action has them, since they may be constructors.
void ValueWriter::reduction(const Rule& rule) {
  const std::string left = fmt::format("YYTable.NT {}", rule.left - grammar_.token_count);
  if (rule.right.empty()) {
    out_.print("({}, (", left);
    result(rule, "");
    return out_.write(", defaultPos, defaultPos), yystack)\n");
  }
  constexpr std::string_view kOtherwise = "\n          | _ => raise YYMalformedStack)\n";
  if (passes_value_on(rule)) {
    return out_.print("(case yystack of (_, yytop) :: yyrest => ({}, yytop, yyrest){}", left,
                      kOtherwise);
  }
  const std::set<std::string_view> names = spec::names_in(rule.action);
  std::map<SymbolNumber, std::size_t> occurrences;
  std::vector<std::string> patterns;
  std::string bindings;
  for (const SymbolNumber symbol : rule.right) {
    const std::size_t n = patterns.size() + 1;
    const std::size_t occurrence = ++occurrences[symbol];
    const auto bind = [&](std::string_view suffix, std::string_view part) {
      const std::string name(grammar_.name_of(symbol));
      for (const std::string& stem : {name + std::to_string(occurrence), name}) {
        const std::string full = stem + std::string(suffix);
        if (names.contains(full)) bindings += fmt::format(" val {} = yy{}{}", full, part, n);
        if (occurrence > 1) break;
      }
    };
    if (is_delayed(symbol)) bindings += fmt::format(" val yyvalue{0} = yyvalue{0} ()", n);
    if (!grammar_.symbols[symbol].type.empty()) bind("", "value");
    bind("left", "left");
    bind("right", "right");
    patterns.push_back(fmt::format(
        "(_, ({0}, yyleft{1}, yyright{1}))",
        constructor_of_[symbol] ? pattern(symbol, fmt::format("yyvalue{}", n)) : "_", n));
  }
  out_.print("(case yystack of {} :: yyrest =>\n          ({}, (",
             fmt::join(patterns.rbegin(), patterns.rend(), " :: "), left);
  result(rule, bindings);
  out_.print(", yyleft1, yyright{}), yyrest){}", patterns.size(), kOtherwise);
}

void ValueWriter::result(const Rule& rule, const std::string& bindings) {
  const std::optional<std::size_t> number = constructor_of_[rule.left];
  if (number) out_.write(pattern(rule.left, is_delayed(rule.left) ? "(fn () => " : "("));
  if (number && !grammar_.symbols[rule.left].type.empty()) {
    out_.print("let{} in ", bindings);
    out_.copy(rule.action);
    constrain(rule.left);
    out_.write("          end)");
  } else {
    out_.print("let{} val _ = ", bindings);
    out_.copy(rule.action);
    out_.write(number ? "          in () end)" : "          in YYValue.YYVoid end");
  }
}

}  // namespace simile::yacc
