#include "front/yacc/write_parser.h"

#include <algorithm>

#include "front/yacc/write_actions.h"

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
      in repeat (numStates, fn () => Array.sub (rows, read ())) end
    val actions = byState (fn () => (pairs (YYTable.T, action, read ()), action (read ())))
    val gotos = byState (fn () => pairs (YYTable.NT, YYTable.STATE, read ()))
    val shapes = repeat (read (), fn () => (YYTable.NT (read ()), YYTable.STATE (read ())))
    fun chain [] = YYTable.EMPTY
      | chain ((nonterm, length) :: rest) = YYTable.PAIR (nonterm, length, chain rest)
    in
    type ('value, 'pos) yystack = (YYTable.state * ('value * 'pos * 'pos)) list
    val yyshapes = Array.fromList shapes
    val table =
      YYTable.mkLrTable
        { actions = Array.fromList actions, gotos = Array.fromList (gotos @ [chain shapes]),
          numRules = numRules, numStates = numStates, initialState = YYTable.STATE 0 }
    end
)";

std::uint32_t code_of(Action action) {
  return 4 * action.operand + static_cast<std::uint32_t>(action.kind);
}

// Appends the number of distinct rows, those rows, and then the index of each state's.
void pack_rows(const auto& states, Numbers& packed, const auto& make_row) {
  spec::Sequences distinct;
  Numbers indexes;
  Numbers row;
  for (const auto& state : states) {
    row.clear();
    make_row(state, row);
    indexes.push_back(distinct.intern(row));
  }
  packed.push_back(distinct.size());
  for (std::uint32_t i = 0; i < distinct.size(); ++i) {
    packed.insert(packed.end(), distinct[i].begin(), distinct[i].end());
  }
  packed.insert(packed.end(), indexes.begin(), indexes.end());
}

// A row is a count and that many pairs. A row of actions ends in its default.
Numbers pack_table(const Grammar& grammar, const Automaton& automaton, const Table& table) {
  Numbers packed = {grammar.accepting_rule(), static_cast<std::uint32_t>(table.rows.size())};
  pack_rows(table.rows, packed, [](const Row& row, Numbers& pairs) {
    pairs.push_back(row.actions.size());
    for (const auto& [token, action] : row.actions) {
      pairs.push_back(token);
      pairs.push_back(code_of(action));
    }
    pairs.push_back(code_of(row.otherwise));
  });
  pack_rows(automaton.states, packed, [&](const State& state, Numbers& pairs) {
    pairs.push_back(0);
    for (const Transition& transition : state.transitions) {
      if (grammar.is_token(transition.symbol)) continue;
      ++pairs[0];
      pairs.push_back(transition.symbol - grammar.token_count);
      pairs.push_back(transition.target);
    }
  });
  // The shape of a rule is its nonterminal and its length.
  const std::uint32_t shapes = grammar.is_pure ? 0 : grammar.accepting_rule();
  packed.push_back(shapes);
  for (std::uint32_t rule = 0; rule < shapes; ++rule) {
    packed.push_back(grammar.rules[rule].left - grammar.token_count);
    packed.push_back(grammar.rules[rule].right.size());
  }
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
    out.write(" YYTable.T ", token, " => \"", grammar.name_of(token), "\"\n        |");
  }
  out.write(" _ => \"an unknown token\"\n      local open Header in\n      val errtermvalue = fn");
  for (SymbolNumber token = 0; token < grammar.token_count; ++token) {
    const Text code = grammar.symbols[token].repair_value;
    if (code.empty() || !grammar.is_pure) continue;
    out.write(" YYTable.T ", token, " => ", values.wrap(token, "("));
    values.typed_code(code, token);
    out.write("        ) |");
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
    out.write("      (", grammar.symbols[token].type.empty() ? "" : "yyvalue, ",
              "yyleft, yyright) = yytoken (", token, ", ", values.wrap(token, "yyvalue"),
              ", yyleft, yyright)\n");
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
  write_actions(grammar, values, out);
  out.write("  end\n");
  write_tokens(grammar, values, out);
  out.write("end\n");
}

}  // namespace simile::yacc
