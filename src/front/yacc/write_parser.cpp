#include "front/yacc/write_parser.h"

#include <algorithm>

#include "front/yacc/write_values.h"

namespace simile::yacc {
namespace {

// The counterpart of `pack_table`.
constexpr std::string_view kTableReader = R"(    fun repeat (0, _) = []
      | repeat (count, next) = let val first = next () in first :: repeat (count - 1, next) end
    fun pairs (_, _, 0) = YYTable.EMPTY
      | pairs (key, value, count) =
          let val k = key (read ()) val v = value (read ())
          in YYTable.PAIR (k, v, pairs (key, value, count - 1)) end
    fun action code =
      case code mod 4 of
        0 => YYTable.ERROR
      | 1 => YYTable.ACCEPT
      | 2 => YYTable.SHIFT (YYTable.STATE (code div 4))
      | _ => YYTable.REDUCE (code div 4)
    val numRules = read ()
    val numStates = read ()
    fun byState row =
      let val rows = Array.fromList (repeat (read (), row))
      in Array.fromList (repeat (numStates, fn () => Array.sub (rows, read ()))) end
    val actions = byState (fn () => (pairs (YYTable.T, action, read ()), action (read ())))
    val gotos = byState (fn () => pairs (YYTable.NT, YYTable.STATE, read ()))
    in
    val table =
      YYTable.mkLrTable
        { actions = actions, gotos = gotos, numRules = numRules, numStates = numStates,
          initialState = YYTable.STATE 0 }
    end
)";

std::uint32_t code_of(Action action) {
  return 4 * action.operand + static_cast<std::uint32_t>(action.kind);
}

// Appends the number of distinct rows, those rows, and then the index of each state's.
void pack_rows(const std::vector<Numbers>& rows, Numbers& packed) {
  spec::Sequences distinct;
  Numbers indexes;
  for (const Numbers& row : rows) indexes.push_back(distinct.intern(row));
  packed.push_back(distinct.size());
  for (std::uint32_t i = 0; i < distinct.size(); ++i) {
    packed.insert(packed.end(), distinct[i].begin(), distinct[i].end());
  }
  packed.insert(packed.end(), indexes.begin(), indexes.end());
}

// A row is a count and that many pairs. A row of actions ends in its default.
Numbers pack_table(const Grammar& grammar, const Automaton& automaton, const Table& table) {
  std::vector<Numbers> actions;
  for (const Row& row : table.rows) {
    Numbers& packed = actions.emplace_back(Numbers{static_cast<std::uint32_t>(row.actions.size())});
    for (const auto& [token, action] : row.actions) {
      packed.insert(packed.end(), {token, code_of(action)});
    }
    packed.push_back(code_of(row.otherwise));
  }
  std::vector<Numbers> gotos;
  for (const State& state : automaton.states) {
    Numbers& packed = gotos.emplace_back(Numbers{0});
    for (const Transition& transition : state.transitions) {
      if (grammar.is_token(transition.symbol)) continue;
      ++packed[0];
      packed.insert(packed.end(), {transition.symbol - grammar.token_count, transition.target});
    }
  }
  Numbers packed = {grammar.accepting_rule(), static_cast<std::uint32_t>(table.rows.size())};
  pack_rows(actions, packed);
  pack_rows(gotos, packed);
  return packed;
}

std::string token_list(const Numbers& tokens) {
  if (tokens.empty()) return "[]";
  return fmt::format("[YYTable.T {}]", fmt::join(tokens, ", YYTable.T "));
}

void write_token_test(const Grammar& grammar, std::string_view name, bool GrammarSymbol::*property,
                      spec::Writer& out) {
  out.print("      val {} = fn", name);
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    if (grammar.symbols[token].*property) out.print(" YYTable.T {} => true\n        |", token);
  }
  out.write(" _ => false\n");
}

void write_repair_data(const Grammar& grammar, ValueWriter& values, spec::Writer& out) {
  out.write("    structure EC = struct\n");
  write_token_test(grammar, "is_keyword", &GrammarSymbol::is_keyword, out);
  write_token_test(grammar, "noShift", &GrammarSymbol::is_unshiftable, out);
  std::vector<std::string> changes;
  changes.reserve(grammar.changes.size());
  for (const Change& change : grammar.changes) {
    changes.push_back(
        fmt::format("({}, {})", token_list(change.removed), token_list(change.inserted)));
  }
  out.print("      val preferred_change : (YYTable.term list * YYTable.term list) list = [{}]\n",
            fmt::join(changes, ",\n        "));
  Numbers insertable;
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    if (grammar.symbols[token].type.empty()) insertable.push_back(token);
  }
  out.print("      val terms : YYTable.term list = {}\n      val showTerminal = fn",
            token_list(insertable));
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    out.print(" YYTable.T {} => \"{}\"\n        |", token, grammar.name_of(token));
  }
  out.write(" _ => \"an unknown token\"\n      local open Header in\n      val errtermvalue = fn");
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    if (grammar.symbols[token].repair_value.empty()) continue;
    out.print(" YYTable.T {} => ", token);
    values.repair_value(token);
    out.write("        |");
  }
  out.write(" _ => YYValue.YYVoid\n      end\n    end\n");
}

void write_tokens(const Grammar& grammar, const ValueWriter& values, spec::Writer& out) {
  out.print("  structure Tokens : {}_TOKENS = struct\n", grammar.name.text);
  // `%token_sig_info` specifies things that the user's declarations supply.
  if (!grammar.token_specifications.empty()) out.write("    open ParserData.Header\n");
  out.write(
      "    structure YYValue = ParserData.YYValue\n"
      "    type svalue = ParserData.svalue\n"
      "    type ('a, 'b) token = ('a, 'b) ParserData.Token.token\n"
      "    fun yytoken (yynumber, yyvalue, yyleft, yyright) =\n"
      "      ParserData.Token.TOKEN (ParserData.LrTable.T yynumber, (yyvalue, yyleft, yyright))\n");
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    out.write("    fun ");
    out.copy(grammar.symbols[token].name);
    out.print("      ({}yyleft, yyright) = yytoken ({}, {}, yyleft, yyright)\n",
              grammar.symbols[token].type.empty() ? "" : "yyvalue, ", token,
              values.token_value(token));
  }
  out.write("  end\n");
}

}  // namespace

void write_signatures(const Grammar& grammar, spec::Writer& out) {
  out.print("signature {}_TOKENS = sig\n", grammar.name.text);
  if (!grammar.token_specifications.empty()) out.copy(grammar.token_specifications);
  out.write("  type ('a, 'b) token\n  type svalue\n");
  for (SymbolNumber number = 0; number < grammar.token_count; ++number) {
    const GrammarSymbol& token = grammar.symbols[number];
    out.write("  val ");
    out.copy(token.name);
    out.write("    : ");
    if (!token.type.empty()) {
      out.write("( ");
      out.copy(token.type);
      out.write("    ) * ");
    }
    out.write("'a * 'a -> (svalue, 'a) token\n");
  }
  out.print(
      "end\n\nsignature {0}_LRVALS = sig\n"
      "  structure Tokens : {0}_TOKENS\n"
      "  structure ParserData : PARSER_DATA\n"
      "  sharing type ParserData.Token.token = Tokens.token\n"
      "  sharing type ParserData.svalue = Tokens.svalue\nend\n",
      grammar.name.text);
}

void write_functor(const Grammar& grammar, const Automaton& automaton, const Table& table,
                   spec::Writer& out) {
  if (grammar.header.empty()) {
    out.print(
        "functor {0}LrValsFun (structure Token : TOKEN) :\n"
        "  sig structure ParserData : PARSER_DATA structure Tokens : {0}_TOKENS end\n",
        grammar.name.text);
  } else {
    out.copy(grammar.header);
  }
  out.write("= struct\n  structure ParserData = struct\n    structure Header = struct\n");
  out.copy(grammar.declarations);
  out.write(
      "    end\n"
      "    structure Token = Token\n"
      "    structure LrTable = Token.LrTable\n"
      "    structure YYTable = LrTable\n"
      "    local\n");
  out.declare_number_reader();
  out.write("    val read = numbers ");
  out.table(pack_table(grammar, automaton, table));
  out.write(kTableReader);

  out.write("    local open Header in\n    type pos = ");
  out.copy(grammar.position_type);
  out.write("    type arg = ");
  if (grammar.argument.empty()) {
    out.write("{}\n");
  } else {
    out.copy(grammar.argument_type);
  }
  ValueWriter values(grammar, out);
  values.declare_types();
  out.write("    end\n");
  write_repair_data(grammar, values, out);
  values.declare_actions();
  out.write("  end\n");
  write_tokens(grammar, values, out);
  out.write("end\n");
}

}  // namespace simile::yacc
