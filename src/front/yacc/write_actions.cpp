#include "front/yacc/write_actions.h"

#include <map>

namespace simile::yacc {
namespace {

// What a parser that is not `%pure` does while it parses, and how it then reads the steps. A cursor
// is the list of steps from the last one that has been read.
constexpr std::string_view kSteps = R"(      fun actions (rule, next : pos, stack, arg : arg) =
        let
          fun result (nonterm, value, rest) = (nonterm, (value, next, next), rest)
          fun take (0, _) = []
            | take (count, top :: rest) = top :: take (count - 1, rest)
            | take _ = raise YYMalformedStack
          fun drop (count, all as _ :: rest) = if count = 0 then all else drop (count - 1, rest)
            | drop (_, []) = []
        in
          if rule = Array.length yyshapes then result (YYTable.NT 0, YYValue.YYSteps (stack, arg), [])
          else
            case Array.sub (yyshapes, rule) of
              (nonterm, YYTable.STATE count) =>
                result (nonterm, YYValue.YYTree (YYTable.STATE rule, take (count, stack), next, arg),
                        drop (count, stack))
        end
      local
        type cursor = (svalue, pos) yystack
        fun step (first :: _ : cursor) = first
          | step [] = raise YYMalformedStack
        fun flatten ([], steps) = steps
          | flatten ((_, (YYValue.YYTree (rule, children, _, _), _, _)) :: earlier, steps) =
              let val steps = flatten (children, steps)
              in flatten (earlier, (rule, #2 (step steps)) :: steps) end
          | flatten ((_, token) :: earlier, steps) =
              flatten (earlier, (YYTable.STATE ~1, token) :: steps)
      in
        fun yystart (YYValue.YYSteps (steps, arg)) = (step steps :: steps, arg)
          | yystart (tree as YYValue.YYTree (rule, _, next, arg)) =
              let val last = [(rule, (tree, next, next))]
              in yystart (YYValue.YYSteps (flatten (last, last), arg)) end
          | yystart _ = raise YYMalformedStack
        fun yynext (_ :: rest : cursor) = rest
          | yynext [] = raise YYMalformedStack
        fun yyrule at = case step at of (YYTable.STATE rule, _) => rule
        fun yyvalue at = #1 (#2 (step at))
        fun yyleft at = #2 (#2 (step (yynext at)))
        fun yyright at = if yyrule at < 0 then #3 (#2 (step at)) else yyleft at
      end
)";

// A name that an action uses for a part of the nth symbol of its rule.
struct Use {
  enum class Part : std::uint8_t { Value, Left, Right };

  std::string_view name;
  Part part;
  std::size_t n;
};

// Only these are bound, since the other names may be constructors.
std::vector<Use> find_uses(const Grammar& grammar, const Rule& rule,
                           const std::set<std::string_view>& names) {
  std::vector<Use> uses;
  std::map<SymbolNumber, std::size_t> occurrences;
  for (std::size_t n = 1; n <= rule.right.size(); ++n) {
    const GrammarSymbol& symbol = grammar.symbols[rule.right[n - 1]];
    const std::string_view stem = symbol.name.text;
    const std::string occurrence = std::to_string(++occurrences[rule.right[n - 1]]);
    for (auto name = names.lower_bound(stem); name != names.end() && name->starts_with(stem);
         ++name) {
      std::string_view suffix = name->substr(stem.size());
      if (suffix.starts_with(occurrence)) {
        suffix.remove_prefix(occurrence.size());
      } else if (occurrence != "1") {
        continue;
      }
      if (suffix.empty() && !symbol.type.empty()) uses.push_back({*name, Use::Part::Value, n});
      if (suffix == "left") uses.push_back({*name, Use::Part::Left, n});
      if (suffix == "right") uses.push_back({*name, Use::Part::Right, n});
    }
  }
  return uses;
}

class ActionWriter {
 public:
  ActionWriter(const Grammar& grammar, ValueWriter& values, spec::Writer& out)
      : grammar_(grammar), values_(values), out_(out) {}

  void write_immediate() {
    const SymbolNumber start = grammar_.start();
    out_.write("      fun extract (", values_.wrap(start, "yyvalue"),
               ") = ", has_value(start) ? "yyvalue" : "()",
               "\n        | extract _ = raise YYMalformedStack\n"
               "      local open Header in\n"
               "      fun actions (yyrule, defaultPos : yypos, yystack, ");
    argument();
    out_.write(") =\n      case yyrule of\n");
    for (std::uint32_t rule = 0; rule < grammar_.accepting_rule(); ++rule) {
      out_.write("        ", rule, " => ");
      reduction(grammar_.rules[rule]);
      out_.write("      |");
    }
    out_.write(" _ => raise YYMalformedStack\n      end\n");
  }

  void write_delayed() {
    out_.write(kSteps, "      local open Header\n");
    for (SymbolNumber token = 0; token < grammar_.token_count; ++token) {
      if (has_value(token)) token_reader(token);
    }
    out_.write("      fun yyrun (yyat, ");
    argument();
    out_.write(") = let\n");
    for (SymbolNumber symbol = grammar_.token_count; symbol + 1 < grammar_.symbol_count();
         ++symbol) {
      out_.write(symbol == grammar_.token_count ? "      fun yy" : "      and yy", symbol,
                 " yyat = let val yyat0 = yynext yyat in case yyrule yyat0 of\n       ");
      for (const std::uint32_t rule : grammar_.symbols[symbol].rules) {
        out_.write(" ", rule, " => ");
        descent(grammar_.rules[rule]);
        out_.write("      |");
      }
      out_.write(" _ => raise YYMalformedStack end\n");
    }
    out_.write("      in #1 (yy", grammar_.start(),
               " yyat) end\n      in fun extract yyparsed = yyrun (yystart yyparsed) end\n");
  }

 private:
  bool has_value(SymbolNumber symbol) const { return !grammar_.symbols[symbol].type.empty(); }

  void argument() {
    if (grammar_.argument.empty()) {
      out_.write("()");
    } else {
      out_.copy(grammar_.argument);
    }
    out_.write(" : yyarg");
  }

  // Ends a series of declarations by binding `yyresult`.
  void run_action(const Rule& rule) {
    if (has_value(rule.left)) {
      out_.write(" val yyresult = ");
      values_.typed_code(rule.action, rule.left);
    } else {
      out_.write(" val yyresult = () val _ = ");
      out_.copy(rule.action);
    }
  }

  bool passes_value_on(const Rule& rule) const {
    return rule.right.size() == 1 && has_value(rule.left) &&
           values_.have_same_type(rule.left, rule.right[0]) &&
           rule.action.inside().text == grammar_.name_of(rule.right[0]);
  }

  // The value and positions of the nth symbol are matched as `yyvalueN`, `yyleftN` and `yyrightN`.
  void reduction(const Rule& rule) {
    const SymbolNumber left = rule.left - grammar_.token_count;
    const std::size_t length = rule.right.size();
    out_.write("(case yystack of ");
    if (passes_value_on(rule)) {
      out_.write("(_, yytop) :: yyrest => (YYTable.NT ", left, ", yytop, yyrest)");
    } else {
      for (std::size_t n = length; n > 0; --n) {
        const SymbolNumber symbol = rule.right[n - 1];
        out_.write("(_, (",
                   has_value(symbol) ? values_.wrap(symbol, "yyvalue" + std::to_string(n)) : "_",
                   ", yyleft", n, ", yyright", n, ")) :: ");
      }
      out_.write("yyrest =>\n          let");
      if (length == 0) out_.write(" val yyleft1 = defaultPos val yyright0 = defaultPos");
      for (const auto& [name, part, n] : find_uses(grammar_, rule, spec::names_in(rule.action))) {
        switch (part) {
          case Use::Part::Value: out_.write(" val ", name, " = yyvalue", n); break;
          case Use::Part::Left: out_.write(" val ", name, " = yyleft", n); break;
          case Use::Part::Right: out_.write(" val ", name, " = yyright", n); break;
        }
      }
      run_action(rule);
      out_.write("          in (YYTable.NT ", left, ", (", values_.wrap(rule.left, "yyresult"),
                 ", yyleft1, yyright", length, "), yyrest) end");
    }
    out_.write(length == 0 ? ")\n" : "\n          | _ => raise YYMalformedStack)\n");
  }

  // A token that a repair has inserted has no value until now.
  void token_reader(SymbolNumber token) {
    out_.write("      fun yy", token, " yyat = case yyvalue yyat of ",
               values_.wrap(token, "yyfound"), " => yyfound | _ => ");
    const Text code = grammar_.symbols[token].repair_value;
    if (code.empty()) return out_.write("raise YYMalformedStack\n");
    values_.typed_code(code, token);
  }

  // After the nth symbol, the cursor is `yyatN` and the value is `yyvalueN`.
  void descent(const Rule& rule) {
    out_.write("let");
    for (std::size_t n = 1; n <= rule.right.size(); ++n) {
      const SymbolNumber symbol = rule.right[n - 1];
      if (grammar_.is_token(symbol)) {
        out_.write(" val yyat", n, " = yynext yyat", n - 1);
        if (has_value(symbol)) out_.write(" val yyvalue", n, " = yy", symbol, " yyat", n);
      } else {
        out_.write(" val (yyvalue", n, " : ", values_.type_name(symbol), ", yyat", n, ") = yy",
                   symbol, " yyat", n - 1);
      }
    }
    const std::set<std::string_view> names = spec::names_in(rule.action);
    if (names.contains("defaultPos"))
      out_.write(" val defaultPos = yyleft yyat", rule.right.size());
    for (const auto& [name, part, n] : find_uses(grammar_, rule, names)) {
      switch (part) {
        case Use::Part::Value: out_.write(" val ", name, " = yyvalue", n); break;
        case Use::Part::Left: out_.write(" val ", name, " = yyleft yyat", n - 1); break;
        case Use::Part::Right: out_.write(" val ", name, " = yyright yyat", n); break;
      }
    }
    run_action(rule);
    out_.write("          in (yyresult, yyat", rule.right.size(), ") end\n");
  }

  const Grammar& grammar_;
  ValueWriter& values_;
  spec::Writer& out_;
};

}  // namespace

void write_actions(const Grammar& grammar, ValueWriter& values, spec::Writer& out) {
  out.write(
      "    structure Actions = struct\n"
      "      exception YYMalformedStack\n"
      "      val void = YYValue.YYVoid\n"
      "      type yypos = pos\n      type yyarg = arg\n");
  ActionWriter writer(grammar, values, out);
  if (grammar.is_pure) {
    writer.write_immediate();
  } else {
    writer.write_delayed();
  }
  out.write("    end\n");
}

}  // namespace simile::yacc
