#include "front/yacc/write_actions.h"

#include <algorithm>

#include "front/yacc/action_names.h"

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

  // A symbol's bare name may be that of a constructor or an operator, which `val` cannot bind. That
  // error belongs in the action.
  void start_binding(const Rule& rule, const Use& use) {
    out_.write(" val ");
    if (use.name == grammar_.name_of(rule.right[use.n - 1])) {
      out_.copy({use.name, spec::span_within(rule.action, use.name)});
    } else {
      out_.write(use.name);
    }
    out_.write(" = ");
  }

  // Ends a series of declarations by binding `yyresult`.
  void run_action(const Rule& rule, const std::set<std::string_view>& names,
                  const std::vector<Use>& uses) {
    out_.write(has_value(rule.left) ? " val yyresult = " : " val yyresult = () val _ = ");
    for (const std::string_view name : names) {
      if (std::ranges::count(uses, name, &Use::name) != 0) continue;
      const std::string hint = why_not_bound(grammar_, rule, name);
      if (!hint.empty()) out_.hint_if_unbound(name, hint);
    }
    if (has_value(rule.left)) {
      values_.typed_code(rule.action, rule.left);
    } else {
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
      const std::set<std::string_view> names = spec::names_in(rule.action);
      const std::vector<Use> uses = find_uses(grammar_, rule, names);
      for (const Use& use : uses) {
        start_binding(rule, use);
        switch (use.part) {
          case Use::Part::Value: out_.write("yyvalue", use.n); break;
          case Use::Part::Left: out_.write("yyleft", use.n); break;
          case Use::Part::Right: out_.write("yyright", use.n); break;
        }
      }
      run_action(rule, names, uses);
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
    const std::vector<Use> uses = find_uses(grammar_, rule, names);
    for (const Use& use : uses) {
      start_binding(rule, use);
      switch (use.part) {
        case Use::Part::Value: out_.write("yyvalue", use.n); break;
        case Use::Part::Left: out_.write("yyleft yyat", use.n - 1); break;
        case Use::Part::Right: out_.write("yyright yyat", use.n); break;
      }
    }
    run_action(rule, names, uses);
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
