// The engine comes before the user's declarations, so that nothing they bind can change its
// meaning. The code after them uses only the engine and names that start with `yy`.
#include "front/lex/write_lexer.h"

#include <algorithm>

namespace simile::lex {
namespace {

// A row of the table starts with the state's first rule and the place of its list of rules.
constexpr std::uint32_t kRowHeader = 2;

// The scanning loop does not note the matches that it passes, since a token nearly always ends
// where the automaton stops. When one does not, `matches` reads the text again.
constexpr std::string_view kEngine = R"(    fun unpack () =
      let
        val array = Array.array (read (), 0)
        fun fill (i, 0, _) = if i < Array.length array then run i else array
          | fill (i, count, value) = (Array.update (array, i, value); fill (i + 1, count - 1, value))
        and run i = let val count = read () in fill (i, count, read ()) end
      in
        run 0
      end
    val columns = unpack ()
    val starts = unpack ()
    (* A state is the index of its row, which holds its first rule, the index of all its rules in
       `ruleLists`, and then the next state for each column. No rule is 0, and no state. *)
    val table = unpack ()
    val ruleLists = unpack ()

    (* The token is the part of `buffer` from `first` up to `last`. One character before it is
       always kept, and `origin` is the position of the buffer's start. The outer `ref` never
       changes: it keeps the record in one piece, where closures would each copy its fields. *)
    type lexer =
      { input : int -> string, buffer : string ref, first : int ref, last : int ref,
        origin : position ref, start : int ref } ref
    fun new (input, origin) : lexer =
      ref { input = input, buffer = ref "\n", first = ref 1, last = ref 1, origin = ref origin,
            start = ref 0 }
    fun begin (ref {start, ...} : lexer, state) = start := 2 * state
    fun text (ref {buffer, first, last, ...} : lexer) =
      String.substring (!buffer, !first, !last - !first)
    fun position (ref {origin, first, ...} : lexer) = advance (!origin, !first)
    fun countLines (ref {buffer, first, last, ...} : lexer, line, change) =
      let
        fun count i =
          if i < !last then
            (if String.sub (!buffer, i) = #"\n" then line := !line + change else (); count (i + 1))
          else ()
      in
        count (!first)
      end

    fun initial (ref {buffer, first, start, ...} : lexer) =
      if seesLineStarts andalso String.sub (!buffer, !first - 1) = #"\n"
      then Array.sub (starts, !start + 1)
      else Array.sub (starts, !start)
    fun step (state, char) = Array.sub (table, state + Array.sub (columns, Char.ord char))
    fun isDeadEnd (state, column) =
      column = width orelse Array.sub (table, state + column) = 0 andalso isDeadEnd (state, column + 1)

    (* Each rule that matches a prefix of the token, with that prefix's length, best first. *)
    fun matches (lexer as ref {buffer, first, last, ...} : lexer) =
      let
        fun listed (i, length, worse) =
          case Array.sub (ruleLists, i) of
            0 => worse
          | rule => (rule, length) :: listed (i + 1, length, worse)
        fun walk (state, i, worse) =
          let val found = listed (Array.sub (table, state + 1), i - !first, worse)
          in if i = !last then found else walk (step (state, String.sub (!buffer, i)), i + 1, found) end
      in
        walk (initial lexer, !first, [])
      end
    fun choose (ref {first, last, ...} : lexer, choices) =
      case choices of
        [] => (last := !first; raise LexError)
      | (rule, length) :: others => (last := !first + length; (rule, others))
    fun backUp lexer = #1 (choose (lexer, matches lexer))
    fun finish (lexer, state) = case Array.sub (table, state) of 0 => backUp lexer | rule => rule

    (* Goes on with a token that has reached the end of the buffer. It asks for input only while the
       token can grow, and joins the pieces once. *)
    fun refill (lexer as ref {input, buffer, first, last, origin, ...} : lexer, state) =
      let
        fun join (pieces, unread) =
          ( buffer := String.concat (rev pieces);
            origin := advance (!origin, !first - 1);
            first := 1;
            last := String.size (!buffer) - unread )
        fun stop (pieces, unread, state) = (join (pieces, unread); finish (lexer, state))
        fun scan (pieces, piece, state, i) =
          if i = String.size piece then grow (pieces, state)
          else
            case step (state, String.sub (piece, i)) of
              0 => stop (pieces, String.size piece - i, state)
            | next => scan (pieces, piece, next, i + 1)
        and grow (pieces, state) =
          case if isDeadEnd (state, 2) then "" else input 1024 of
            "" => stop (pieces, 0, state)
          | piece => scan (piece :: pieces, piece, state, 0)
        val kept = String.substring (!buffer, !first - 1, String.size (!buffer) - !first + 1)
      in
        if String.size kept > 1 then grow ([kept], state)
        else
          case input 1024 of
            "" => (join ([kept], 0); 0)
          | piece => scan ([piece, kept], piece, state, 0)
      end

    (* Finds the next token and returns its rule, or 0 at the end of the input. *)
    fun next (lexer as ref {buffer, first, last, ...} : lexer) =
      let
        val text = !buffer
        val size = String.size text
        fun scan (state, i) =
          if i < size then
            case step (state, String.sub (text, i)) of
              0 => (last := i; finish (lexer, state))
            | next => scan (next, i + 1)
          else refill (lexer, state)
      in
        first := !last;
        scan (initial lexer, !first)
      end
    fun nextWithOthers lexer = if next lexer = 0 then (0, []) else choose (lexer, matches lexer)
  end
)";

// Appends the length of an array and then its runs, each as a count and a value.
void pack(const Numbers& array, Numbers& packed) {
  packed.push_back(static_cast<std::uint32_t>(array.size()));
  for (auto run = array.begin(); run != array.end();) {
    const auto end = std::find_if(run, array.end(), [&](auto value) { return value != *run; });
    packed.insert(packed.end(), {static_cast<std::uint32_t>(end - run), *run});
    run = end;
  }
}

Numbers pack_tables(const Automaton& automaton, bool keeps_all_rules) {
  const std::uint32_t width = kRowHeader + automaton.class_count;
  Numbers columns;
  for (const std::uint32_t each : automaton.class_of) columns.push_back(kRowHeader + each);
  Numbers starts;
  for (const std::uint32_t state : automaton.starts) starts.push_back(state * width);
  Numbers table;
  Numbers rule_lists = {0};
  for (const Automaton::State& state : automaton.states) {
    if (state.rules.empty()) {
      table.insert(table.end(), {0, 0});
    } else {
      table.insert(table.end(),
                   {state.rules[0] + 1, static_cast<std::uint32_t>(rule_lists.size())});
      for (std::size_t i = 0; i < (keeps_all_rules ? state.rules.size() : 1); ++i) {
        rule_lists.push_back(state.rules[i] + 1);
      }
      rule_lists.push_back(0);
    }
    for (const std::uint32_t next : state.next) table.push_back(next * width);
  }
  Numbers packed;
  for (const Numbers* array : {&columns, &starts, &table, &rule_lists}) pack(*array, packed);
  return packed;
}

// Appends the one text that the expression matches, as the inside of a string constant. Returns
// false if it may match others.
bool append_only_text(const Specification& specification, RegexId id, std::string& text) {
  const Regex& regex = specification.regexes[id];
  if (regex.kind == Regex::Kind::Sequence) {
    return std::ranges::all_of(
        regex.parts, [&](RegexId part) { return append_only_text(specification, part, text); });
  }
  if (regex.kind != Regex::Kind::Bytes || regex.bytes.count() != 1) return false;
  unsigned byte = 0;
  while (!regex.bytes[byte]) ++byte;
  const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  text += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03}", byte);
  return true;
}

class LexerWriter {
 public:
  LexerWriter(const Specification& specification, Numbering numbering, spec::Writer& out)
      : spec_(specification), is_mlton_(numbering == Numbering::Mlton), out_(out) {}

  void write(const Automaton& automaton) {
    if (spec_.header.empty()) {
      out_.print("structure {}\n", spec_.structure.empty() ? "Mlex" : spec_.structure.text);
    } else {
      out_.copy(spec_.header);
    }
    out_.write(
        "= struct\n  exception LexError\n  structure Internal = struct exception LexerError end\n");
    engine(automaton);
    out_.write("  structure UserDeclarations = struct\n");
    out_.copy(spec_.declarations);
    out_.write("  end\n");
    start_states();
    make_lexer();
    out_.write("end\n");
  }

 private:
  void engine(const Automaton& automaton) {
    out_.write("  structure YYEngine = struct\n");
    if (spec_.position_structure.empty()) {
      out_.write(
          "    type position = int\n"
          "    fun toPosition (count : int) = count\n"
          "    fun advance (position, count : int) = position + count\n");
    } else {
      out_.write("    structure Positions = ");
      out_.copy(spec_.position_structure);
      out_.write(
          "    type position = Positions.int\n"
          "    val toPosition = Positions.fromInt\n"
          "    fun advance (position, count) = Positions.+ (position, toPosition count)\n");
    }
    out_.print("    val seesLineStarts = {}\n    val width = {}\n",
               std::ranges::any_of(spec_.rules, &Rule::needs_line_start),
               kRowHeader + automaton.class_count);
    out_.declare_number_reader();
    out_.write("    val read = numbers ");
    out_.table(pack_tables(automaton, spec_.rejects));
    out_.write(kEngine);
  }

  void start_states() {
    out_.print("  structure YYStates = struct\n    datatype yystart_state = {}\n",
               fmt::join(spec_.start_states, " | "));
    for (std::size_t i = 0; i < spec_.start_states.size(); ++i) {
      out_.print("    {} yynumber {} = {}\n", i == 0 ? "fun" : "  |", spec_.start_states[i], i);
    }
    out_.write("  end\n");
  }

  void make_lexer() {
    // If this were inside `makeLexer`, SML/NJ would not apply a functor's argument to it.
    out_.write("  type yyresult = ");
    place_at(kResultType, "UserDeclarations.lexresult");
    if (spec_.takes_position) {
      out_.write(
          "  fun makeLexer (yyinput, yyorigin) = let\n"
          "    val yylexer = YYEngine.new (yyinput, yyorigin)\n");
    } else {
      out_.print(
          "  fun makeLexer yyinput = let\n"
          "    val yylexer = YYEngine.new (yyinput, YYEngine.toPosition {})\n",
          is_mlton_ ? "~1" : "1");
    }
    if (spec_.counts_lines) {
      // The user's declarations may hide `yylineno` with a counter of their own.
      out_.print("    val yylines = ref {}\n    val yylineno = yylines\n", is_mlton_ ? 0 : 1);
    }
    out_.write(
        "    open UserDeclarations YYStates\n"
        "    fun YYBEGIN yystate = YYEngine.begin (yylexer, yynumber yystate)\n");
    if (spec_.argument.empty()) {
      out_.write("    val yyarg = ()\n    fun lex () = continue ()\n    and ");
      dispatch();
    } else {
      out_.write("    fun lex (yyarg as ");
      out_.copy(spec_.argument);
      out_.write("    ) = let\n    fun ");
      dispatch();
      out_.write("    in continue end\n");
    }
    out_.write("  in lex end\n");
  }

  // Writes code so that an error in it is shown where the user's declarations have the name, or
  // after them if they lack it.
  void place_at(Required required, std::string_view code) {
    const auto found = declared_.find(required.name);
    if (found != declared_.end())
      return out_.copy({code, spec::span_within(spec_.declarations, *found)});
    const std::uint32_t end = spec_.declarations.span.end;
    out_.hint_if_unbound(required.name, required.hint);
    out_.copy({code, {end, end}});
  }

  std::string count_lines(bool is_wanted, std::string_view change) const {
    if (!spec_.counts_lines || !is_wanted) return "";
    return fmt::format("YYEngine.countLines (yylexer, yylines, {}); ", change);
  }

  void dispatch() {
    out_.print("continue () : yyresult = ({}yyact (YYEngine.{} yylexer))\n",
               count_lines(!is_mlton_, "1"), spec_.rejects ? "nextWithOthers" : "next");
    out_.print("    and yyact {} : yyresult = ({}case yyrule of\n",
               spec_.rejects ? "(yyrule, yyothers)" : "yyrule", count_lines(is_mlton_, "1"));
    for (std::size_t i = 0; i < spec_.rules.size(); ++i) {
      out_.write("      ", i + 1, " => ");
      action(spec_.rules[i]);
      out_.write("    |");
    }
    out_.write(" _ => ");
    place_at(end_function(spec_), "UserDeclarations.eof yyarg");
    out_.write("    )\n");
  }

  // Only what the action names is computed.
  void action(const Rule& rule) {
    const std::set<std::string_view> names = spec::names_in(rule.action);
    out_.write("let");
    if (names.contains("yytext")) {
      std::string text;
      const bool is_known = append_only_text(spec_, rule.regex, text);
      out_.write(" val yytext = ", is_known ? '"' + text + '"' : "YYEngine.text yylexer");
    }
    if (names.contains("yypos")) out_.write(" val yypos = YYEngine.position yylexer");
    if (spec_.rejects && names.contains("REJECT")) {
      out_.print(" fun REJECT () = ({}yyact (YYEngine.choose (yylexer, yyothers)))",
                 count_lines(is_mlton_, "~1"));
    }
    out_.write(" in ");
    out_.copy(rule.action);
    out_.write("        : ");
    place_at(kResultType, "yyresult");
    out_.write("        end\n");
  }

  const Specification& spec_;
  std::set<std::string_view> declared_ = spec::names_in(spec_.declarations);
  bool is_mlton_;
  spec::Writer& out_;
};

}  // namespace

// These are the two places where `make_lexer` starts a count.
Numbering numbering_of(std::string_view lexer) {
  const bool starts_at_one =
      lexer.find("YYEngine.new (yyinput, YYEngine.toPosition 1)") != std::string_view::npos ||
      lexer.find("val yylines = ref 1") != std::string_view::npos;
  return starts_at_one ? Numbering::Smlnj : Numbering::Mlton;
}

void write_lexer(const Specification& specification, const Automaton& automaton,
                 Numbering numbering, spec::Writer& out) {
  LexerWriter(specification, numbering, out).write(automaton);
}

}  // namespace simile::lex
