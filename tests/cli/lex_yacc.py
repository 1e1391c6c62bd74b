"""`simile lex`, `simile yacc`, their library, and `(*#line*)` comments."""

import itertools
import json
import os
import random
import re

from harness.command_line import Sandbox, expect, expect_mention

LIBRARIES = "$(SML_LIB)/basis/basis.mlb $(SML_LIB)/mlyacc-lib/mlyacc-lib.mlb"
LEXER_START = 'type lexresult = string\nfun eof _ = "$"\n%%\n'
GRAMMAR_START = "%%\n%name G\n%pos int\n%eop EOF\n%noshift EOF\n"
# Prints the tokens of each line of the standard input, which it reads a few bytes at a time.
TOKENS = r"""
fun tokens size line =
  let
    val input = TextIO.openString (valOf (String.fromString line))
    val next = Mlex.makeLexer (fn _ => TextIO.inputN (input, size))
    fun go () = case next () of "$" => "" | token => token ^ " " ^ (go () handle Mlex.LexError => "!")
  in go () handle Mlex.LexError => "!" end
val () = app (fn line => if tokens 1 line = tokens 99 line then print (tokens 3 line ^ "\n") else print "differ\n")
             (String.tokens (fn c => c = #"\n") (TextIO.inputAll TextIO.stdIn))
"""
# Parses each line of the standard input, in which a character is a token.
PARSE = r"""
structure Values = GLrValsFun (structure Token = LrParser.Token)
structure Lex = LexFun (structure Tokens = Values.Tokens)
structure Parser = Join (structure Lex = Lex structure ParserData = Values.ParserData structure LrParser = LrParser)
fun complain (text, left, right) = print (concat [text, " at ", Int.toString left, "-", Int.toString right, "; "])
fun parse line =
  let val input = TextIO.openString line
  in #1 (Parser.parse (15, Parser.makeLexer (fn n => TextIO.inputN (input, n)), complain, ())) end
  handle Parser.ParseError => "failed"
val () = app (fn line => print (parse line ^ "\n"))
             (String.tokens (fn c => c = #"\n") (TextIO.inputAll TextIO.stdIn))
"""
PARSERS_LEXER = """open Tokens type pos = int type lexresult = (svalue, pos) token fun eof () = EOF (99, 99)
%%
%header (functor LexFun (structure Tokens : G_TOKENS));
%%
" " => (continue ());
"""
SUMS = GRAMMAR_START + """%term N of string | P | T | L | R | Q | M | EOF
%nonterm e of string
%nonassoc Q
%left P
%right T
%left M
%%
e : N (N) | L e R (e) | e Q e (e1 ^ "=" ^ e2)
  | e P e ("(" ^ e1 ^ "+" ^ e2 ^ ")")
  | e T e ("(" ^ e1 ^ "*" ^ e2 ^ ")")
  | P e %prec M ("+" ^ e ^ "@" ^ Int.toString Pleft ^ "-" ^ Int.toString e1right)
"""


def lex(box: Sandbox, rules: str, lines: list[str], *flags: str) -> list[str]:
    box.write("a.lex", LEXER_START + rules)
    box.write("tokens.sml", TOKENS)
    assert box.simile("lex", *flags, "a.lex").status == 0
    outcome = box.simile("run", "--verify", "a.lex.sml", "tokens.sml", stdin="\n".join(lines))
    assert outcome.status == 0, outcome
    return outcome.output.splitlines()


def write_parser(box: Sandbox, grammar: str, folder: str = ".") -> None:
    tokens = re.findall(r"\b([A-Z])\b( of)?", re.findall(r"%term.*", grammar)[0])
    box.write(f"{folder}/a.grm", grammar)
    box.write(f"{folder}/a.lex", PARSERS_LEXER + "".join(
        f"{'[0-9]' if typed else name} => ({name} ({'yytext, ' if typed else ''}yypos, yypos + 1));\n"
        for name, typed in tokens))
    box.write(f"{folder}/parse.sml", PARSE)
    box.write(f"{folder}/a.mlb", f"{LIBRARIES} a.grm.sig a.grm.sml a.lex.sml parse.sml")


def parse(box: Sandbox, grammar: str, lines: list[str]) -> list[str]:
    write_parser(box, grammar)
    outcome = box.simile("run", "--verify", "--no-warnings", "a.mlb", stdin="\n".join(lines))
    assert outcome.status == 0, outcome
    return outcome.output.splitlines()


def random_regex(chance: random.Random, depth: int) -> str:
    """ML-Lex and Python read it alike."""
    if depth == 0:
        return chance.choice(["a", "b", "c", "[ab]", "[^a]", "."])
    left, right = random_regex(chance, depth - 1), random_regex(chance, chance.randrange(depth))
    return chance.choice([left + right, left + right, f"({left}|{right})", f"({left})*{right}", f"({left})+",
                          f"{left}({right})?", f"({left}){{2}}", f"({left}){{1,3}}", f"({left}){{2,}}"])


def test_random_lexers_take_the_longest_match_of_the_first_rule(box: Sandbox) -> None:
    def model(regexes: list[str], text: str) -> str:
        for length, (rule, regex) in itertools.product(range(len(text), 0, -1), enumerate(regexes)):
            if re.fullmatch(regex, text[:length]):
                return f"{rule}{text[:length]} {model(regexes, text[length:])}"
        return "!" if text else ""

    chance = random.Random(1)
    for _ in range(6):
        regexes = [random_regex(chance, chance.randrange(4)) for _ in range(5)]
        lines = ["".join(chance.choices("abc", k=chance.randrange(1, 10))) for _ in range(60)]
        rules = "%%\n" + "".join(f'{regex} => ("{rule}" ^ yytext);\n' for rule, regex in enumerate(regexes))
        assert lex(box, rules, lines) == [model(regexes, line) for line in lines], regexes


def test_start_states_sets_and_escapes(box: Sandbox) -> None:
    rules = r"""%s NOTE, OTHER;
        %full
        blank = [ \t];
        %%
        (* Comments, and parentheses in an action's strings and comments, are skipped. *)
        <INITIAL> "(" => (YYBEGIN NOTE; (* ) *) lex ());
        <NOTE,OTHER> \) => (YYBEGIN INITIAL; ")");
        <NOTE> . => (continue ());
        ^ "#" => ("first");
        {blank}+ | \n => ("_");
        \h+ => ("high");
        \065 \u0042 [-x\]] => ("AB");
        [#>,] | } | = => (yytext);
        """
    assert lex(box, rules, [r"#(a b)# \t\n#", r"\200\255AB-AB]>,}=", "AB"]) == [
        "first ) # _ _ first ", "high AB AB > , } = ", "!"]


def test_a_count_may_have_blanks(box: Sandbox) -> None:
    rules = "%%\na{ 2 , } | b{ 1 , 2 } => (yytext);\n"
    assert lex(box, rules, ["aaabbb", "a"]) == ["aaa bb b ", "!"]


def test_text_that_is_known_beforehand(box: Sandbox) -> None:
    rules = r"""%%
        "*)" | x => (yytext);
        "(*" \" \\ \200 [1] \n => (String.toString yytext);
        """
    assert lex(box, rules, [r"x(*\"\\\2001\n*)"]) == [r"x (*\"\\\2001\n *) "]


def test_reject_and_counting(box: Sandbox) -> None:
    rules = r"""%%
        a\nb => (REJECT ());
        a\n => (if yypos < 3 then REJECT () else "line");
        . | \n => (Int.toString yypos ^ ":" ^ Int.toString (!yylineno));
        """
    assert lex(box, rules, [r"a\nba\nb"]) == ["0:0 1:1 2:1 line 5:2 "]
    assert lex(box, rules, [r"a\nba\nb"], "--smlnj") == ["2:1 3:1 4:2 line 7:3 "]


def test_a_lexer_may_have_its_own_yylineno_and_reject(box: Sandbox) -> None:
    box.write("a.lex", f'val yylineno = 7 val REJECT = "mine" {LEXER_START}%%\\n => (REJECT ^ Int.toString yylineno);')
    box.write("b.sml", r'val () = print (Mlex.makeLexer (fn _ => "\n") ())')
    expect(box.simile("lex", "a.lex"))
    expect(box.simile("run", "a.lex.sml", "b.sml"), "mine7")


def test_lexer_arguments(box: Sandbox) -> None:
    box.write("a.lex", """type lexresult = string fun eof (mark, _) = mark
        (* None of these may disturb the generated code. *)
        structure String = struct end structure Array = struct end datatype t = next | text | state val op + = ()
        %%
        %structure L
        %arg (mark, _ : int);
        %posarg
        %posint Int64
        %%
        . => (mark ^ Int64.toString yypos);""")
    box.write("b.sml", """val input = ref "ab"
        val next = L.makeLexer (fn _ => !input before input := "", 5000000000) ("@", 0)
        val () = print (next () ^ next () ^ next ())""")
    expect(box.simile("lex", "a.lex"))
    expect(box.simile("run", "--default-type=int32", "a.lex.sml", "b.sml"), "@5000000001@5000000002@")


def test_a_lexer_reads_no_further_than_it_must(box: Sandbox) -> None:
    box.write("a.lex", LEXER_START + '%%\n";" | a+ => (yytext);')
    box.write("b.sml", """val next = Mlex.makeLexer (fn _ => (print "<"; "a;"))
                          val () = (print (next ()); print (next ()); print (next ()))""")
    box.write("a.mlb", f"{LIBRARIES} a.lex.sml b.sml")
    expect(box.simile("run", "a.mlb"), "<a;<a")


def test_precedence_and_positions(box: Sandbox) -> None:
    lines = ["1P2P3", "1T2T3", "1P2T3", "L1P2RT3", "P1T2", "1Q2P3", "1Q2Q3"]
    wanted = ["((1+2)+3)", "(1*(2*3))", "(1+(2*3))", "((1+2)*3)", "(+1@0-2*2)", "1=(2+3)"]
    for extra in ("", "%pure\n", "%nodefault\n"):
        results = parse(box, SUMS.replace("%left P", extra + "%left P"), lines)
        assert results[:-1] == wanted and results[-1].startswith("syntax error"), results


def test_repairs(box: Sandbox) -> None:
    far = "1P" * 40
    lines = ["1P2 3P4P5", "1P2RRRP3P4", "1T", f"{far}1 1P{far}1 1P2P3"]
    results = parse(box, SUMS, lines)
    assert results[:3] == ["syntax error: inserting  P at 4-4; ((((1+2)+3)+4)+5)",
                           "syntax error: deleting  R R R at 3-6; (((1+2)+3)+4)",
                           "syntax error found at EOF at 99-99; failed"], results
    assert re.findall(r"at (\d+)", results[3]) == ["82", "166"], results
    advised = SUMS.replace("%left P", '%prefer T\n%value N ("?")\n%change Q Q -> T N T\n%left P')
    assert parse(box, advised, ["1 2P3P4", "1QQ2P3P4"]) == [
        "syntax error: inserting  T at 2-2; (((1*2)+3)+4)",
        "syntax error: replacing  Q Q with  T N T at 1-3; (((1*(?*2))+3)+4)"]


def test_actions_run_once_and_in_order_after_the_parse(box: Sandbox) -> None:
    grammar = GRAMMAR_START + """%term A | B | C | EOF
        %nonterm s of string | items | item
        %%
        s : items C ("done")
        items : (print ("none@" ^ Int.toString defaultPos)) | items item ()
        item : A (print " a") | B (print " b "; 1)"""
    assert parse(box, grammar, ["AABC", "ACCCABAC"]) == [
        "none@0 a a b done", "syntax error: deleting  C C C at 1-4; none@0 a a b  adone"]


def test_positions_are_the_same_with_a_repair_and_when_pure(box: Sandbox) -> None:
    grammar = GRAMMAR_START + """%term A | B | C | X | EOF
        %nonterm s of string | list of string | item of string | gap
        %%
        s : list (list ^ show ("s", listleft, listright, defaultPos))
        list : ("") | list item (list ^ item ^ show ("i", itemleft, itemright, defaultPos))
        item : gap A gap (show ("a", gap1right, gap2left, Aright)) | B list C (show (list, Bleft, listleft, listright))
        gap : ()"""
    show = """fun show (name, a, b, c) = name ^ String.concatWith "," (map Int.toString [a, b, c]) ^ " "\n"""
    lines = [" ", " A B C", "BA  C A", "B" * 300 + "A" * 2000 + "C" * 300]
    clean = parse(box, show + grammar, lines)
    assert clean[:2] == ["s99,99,99 ", "a1,3,2 i1,3,3 3,5,5 i3,6,99 s1,6,99 "], clean[:2]
    assert parse(box, show + grammar.replace("%term", "%pure %term"), lines) == clean
    repaired = parse(box, show + grammar, [line + "XXX" for line in lines[1:]])
    assert [each.split("; ")[1] for each in repaired] == clean[1:]


def test_an_action_without_a_value_may_have_any_type(box: Sandbox) -> None:
    write_parser(box, GRAMMAR_START + '%term A | EOF\n%nonterm s of string | t\n%%\ns : t ("yes")\nt : A (1)')
    expect(box.simile("run", "--default-ann", "sequenceNonUnit error", "a.mlb", stdin="A"), "yes\n")


def test_a_value_for_a_repair_is_computed_only_if_it_is_inserted(box: Sandbox) -> None:
    grammar = SUMS.replace("%left P", '%value N (print "made "; "?")\n%prefer N\n%left P')
    assert parse(box, grammar, ["1P2", "1TT2P3P4"]) == [
        "(1+2)", "syntax error: inserting  N at 2-2; made (((1*(?*2))+3)+4)"]


def test_random_grammars_accept_what_they_derive(box: Sandbox) -> None:
    chance = random.Random(2)
    sentences = ["".join(each) for length in range(6) for each in itertools.product("AB", repeat=length)]
    tried = 0
    while tried < 5:
        rules = [(left, "".join(chance.choices("ABABstu", k=chance.randrange(4)))) for left in "ssttuu"]
        grammar = (GRAMMAR_START + "%term A | B | EOF\n%nonterm s of string | t | u\n%%\n"
                   + "".join(f'{left} : {" ".join(right)} ("yes")\n' for left, right in rules))
        derived: dict[str, set[str]] = {"A": {"A"}, "B": {"B"}, "s": set(), "t": set(), "u": set()}
        for left, right in rules * 12:
            texts = {""}
            for symbol in right:
                texts = {text + more for text in texts for more in derived[symbol] if len(text + more) < 6}
            derived[left] |= texts
        box.write("try.grm", grammar)
        if len(derived["s"]) < 4 or "[conflict]" in box.simile("yacc", "try.grm").output:
            continue
        tried += 1
        results = parse(box, grammar, [" " + sentence for sentence in sentences])
        assert {each for each, result in zip(sentences, results) if result == "yes"} == derived["s"], rules


def test_conflicts_are_explained(box: Sandbox) -> None:
    box.write("a.grm", GRAMMAR_START + """%term IF | ELSE | X | EOF
%nonterm s
%verbose
%%
s : X ()
  | IF s ()
  | IF s ELSE s ()""")
    expect(box.simile("yacc", "a.grm"), """\
a.grm:11:5: warning: shift/reduce conflict on `ELSE` [conflict]
11 |   | IF s ()
   |     ^^^^ this rule can end before `ELSE`
12 |   | IF s ELSE s ()
   |     ----------- this rule can go on with `ELSE`
the input `IF IF s . ELSE` has two readings:
  shift:  [s: IF [s: IF s . ELSE s]]
  reduce: [s: IF [s: IF s .] ELSE s]
hint: the parser shifts; to choose, give the rule and the token a precedence
""")
    assert "shift/reduce conflict (shift ELSE, reduce by rule 1)" in (box.folder / "a.grm.desc").read_text()
    box.write("b.grm", GRAMMAR_START + """%term A | B | C | D | X | EOF
        %nonterm s | e | f
        %%
        s : A e C () | A f D () | B f C () | B e D ()
        e : X ()
        f : X ()""")
    expect_mention(box.simile("yacc", "b.grm"), "reduce/reduce conflict on `C`, `D`", "LALR(1) does not tell",
                   "reduce: [s: A [e: X .] C]\n  reduce: [s: B [f: X .] C]", "has 2 reduce/reduce conflicts",
                   "b.grm:11:13: warning: this rule is never reduced", status=0)


def test_header_argument_and_token_signature(box: Sandbox) -> None:
    box.write("a.grm", """val version = 2
        %%
        %name G
        %header (functor Make (structure Token : TOKEN val scale : int))
        %token_sig_info (val version : int)
        %arg ({offset}) : {offset : int}
        %pos unit
        %term LESS of {n : int} (* a comment *) | STOP | EOF
        %nonterm other | s of int
        %start s
        %eop STOP EOF
        %%
        other : ()
        s : LESS other (scale * #n LESS1 + offset)""")
    box.write("b.sml", """structure V : G_LRVALS = Make (structure Token = LrParser.Token val scale = 10)
        structure Lex = struct
          structure UserDeclarations = struct open V.Tokens type pos = unit type arg = int end
          fun makeLexer _ _ () = V.Tokens.STOP ((), ())
        end
        structure P = JoinWithArg (structure Lex = Lex structure ParserData = V.ParserData
                                   structure LrParser = LrParser)
        val tokens = P.Stream.cons (V.Tokens.LESS ({n = 4}, (), ()), P.makeLexer (fn _ => "") 0)
        val (result, rest) = P.parse (0, tokens, ignore, {offset = V.Tokens.version})
        val stopped = P.sameToken (#1 (P.Stream.get rest), V.Tokens.STOP ((), ()))
        val () = print (Int.toString result ^ Bool.toString stopped)""")
    box.write("a.mlb", f"{LIBRARIES} a.grm.sig a.grm.sml b.sml")
    expect(box.simile("run", "a.mlb"), "42true")


def test_a_table_made_by_hand(box: Sandbox) -> None:
    box.write("a.sml", """open LrTable
        val table = mkLrTable {
          actions = Array.fromList [(PAIR (T 1, SHIFT (STATE 1), PAIR (T 3, ACCEPT, EMPTY)), REDUCE 0), (EMPTY, ERROR)],
          gotos = Array.fromList [PAIR (NT 2, STATE 1, PAIR (NT 5, STATE 0, EMPTY)), EMPTY],
          numStates = 2, numRules = 1, initialState = STATE 0}
        val true = map (fn (s, t) => action table (STATE s, T t)) [(0, 0), (0, 1), (0, 3), (0, 99), (1, 1)]
                   = [REDUCE 0, SHIFT (STATE 1), ACCEPT, REDUCE 0, ERROR]
        val true = map (fn (s, n) => goto table (STATE s, NT n) handle Goto _ => STATE ~1)
                       [(0, 2), (0, 3), (0, 5), (1, 2)] = map STATE [1, ~1, 0, ~1]
        val () = print "right" """)
    expect(box.simile("run", "--no-warnings", "a.sml"), "right")


def test_warnings(box: Sandbox) -> None:
    box.write("a.grm", GRAMMAR_START + "%term A | B | EOF\n%nonterm s | t | u | v\n%%\n"
                                       "s : A () | u () | A A EOF ()\nt : A ()\nu : u A ()")
    expect_mention(box.simile("yacc", "a.grm"), "no rule uses the token `B` [unused-token]", "never leads to `t`",
                   "no input can match `u`", "`v` has no rules", "shifts `EOF`", status=0)
    box.write("a.grm", SUMS.replace("%left P", "%prefer N %subst %left P"))
    expect_mention(box.simile("yacc", "a.grm"), "no repair can insert `N` without a `%value`", status=0)
    box.write("a.lex", LEXER_START + '%%\n[a-z]+ => ("");\n"if" => ("");')
    expect_mention(box.simile("lex", "a.lex"), "a.lex:6:1: warning: this rule can never match [unused-rule]",
                   "this matches the same text", status=0)


def test_malformed_specifications(box: Sandbox) -> None:
    symbols = GRAMMAR_START + "%term A | EOF\n%nonterm s\n"
    definitions = "".join(f"d{i + 1} = {{d{i}}}{{d{i}}};" for i in range(60))
    # Each subset of the nonterminals is a state.
    subsets = (GRAMMAR_START + "%term EOF" + "".join(f"|T{i}" for i in range(24)) + "\n%nonterm s"
               + "".join(f"|n{i}" for i in range(24)) + "\n%%\n"
               + "".join(f"s : n{i} () n{i} : T{i} ()" + "".join(f"|T{j} n{i} ()" for j in range(24) if j != i)
                         for i in range(24)))
    for command, text, message in [
            ("lex", "", "1:1: error: expected `%%`"),
            ("lex", "%%%%a => (1)", "1:12: error: expected `;` after the action"),
            ("lex", "%%%%a => (f (1);", "1:10: error: this parenthesis is never closed"),
            ("lex", "%%%%[a", "1:5: error: this bracket is never closed"),
            ("lex", "%%%%[z-a]", "1:6: error: this range ends before it starts"),
            ("lex", "%%%%\\300", "[bad-escape]"),
            ("lex", "%%%%a/b", "1:6: error: ML-Lex has no lookahead"),
            ("lex", "%%%%{x}", "1:6: error: unbound regular expression `x`"),
            ("lex", "%%%%<S>a", "1:6: error: unbound start state `S`"),
            ("lex", "%%%let", "`ml-ulex`"),
            ("lex", "%%%%" + "(" * 9999, "[too-deep]"),
            ("lex", "%%%%[ab]*a[ab]{30} => (1);", "more than 20000 states [limit]"),
            ("lex", f"%%d0 = a;{definitions}%%{{d60}} => (1);", "steps to build [limit]"),
            ("yacc", "%%%%", "1:3: error: expected `%name`"),
            ("yacc", "(* %%", "[unclosed-comment]"),
            ("yacc", symbols + "%%\ns : B ()", "9:5: error: `B` is declared by neither"),
            ("yacc", symbols + "%%\nA : s ()", "9:1: error: expected a nonterminal, but `A` is a token [bad-grammar]"),
            ("yacc", symbols + "%%\ns : A | ()", "9:7: error: expected an action"),
            ("yacc", symbols + "%value A (1)\n%%\ns : ()", "8:8: error: the token `A` carries no value"),
            ("yacc", symbols + "%term s\n%%\ns : ()", "`s` is declared twice"),
            ("yacc", subsets, "[limit]")]:
        box.write("bad", text)
        expect_mention(box.simile(command, "bad"), message)
        assert [path.name for path in box.folder.iterdir()] == ["bad"]


def test_projects_generate_in_memory(box: Sandbox) -> None:
    write_parser(box, "\ufeff" + SUMS.replace("\n", "\r\n"), "my app")
    box.write("my app/main.sml", f"structure Main = struct {PARSE} end")
    box.write("my app/a.cm", "Group is $/basis.cm $/ml-yacc-lib.cm main.sml a.lex a.grm")
    before = set(box.folder.rglob("*"))
    expect(box.simile("run", "my app/a.mlb", stdin="P1"), "+1@0-2\n")
    expect(box.simile("run", "my app/a.cm", stdin="P1"), "+1@2-4\n")
    assert set(box.folder.rglob("a.*")) <= before
    expect(box.simile("lex", "--smlnj", "my app/a.lex"))
    expect(box.simile("run", "my app/a.mlb", stdin="P1"), "+1@2-4\n")


def test_faults_in_actions_are_placed_in_the_specification(box: Sandbox) -> None:
    for is_on_disk in (False, True):
        for action, wanted in [("(size N)", ["app/a.grm:13:", "13 | e : N (size N) | L e R",
                                             "7 | %nonterm e of string\n   |               ------ expected"]),
                               ("(raise Div)", ["raised at app/a.grm:13:8"])]:
            write_parser(box, SUMS.replace("(N)", action), "app")
            if is_on_disk:
                expect(box.simile("yacc", "app/a.grm"))
            expect_mention(box.simile("run", "app/a.mlb", stdin="1"), *wanted)
    box.write("b.lex", LEXER_START + "%%\n. =>\t(1);")
    box.write("b.mlb", f"{LIBRARIES} b.lex.sml")
    expect_mention(box.simile("check", "b.mlb"), "b.lex:5:", "1 | type lexresult = string")


def test_line_directives(box: Sandbox) -> None:
    box.write("origin", "\né first\nval b = second\n")
    box.write("a.sml", """val a = (*#line 2.3 "origin"*)first
val b = second
(*#line 40*) val c = third
(*#line 7.1 "absent" *)val d = fourth val s = "(*#line 1*)" (* (*#line 1*) *) (*#line x*)
val e = fifth (*#line 5.1 "a.sml"*)val f = sixth
""")
    messages = map(json.loads, box.simile("check", "--format=json", "a.sml").output.splitlines())
    assert [(each["file"], each["line"], each["column"]) for each in messages] == [
        ("origin", 2, 3), ("origin", 3, 9), ("origin", 40, 10), ("absent", 7, 9), ("absent", 8, 9), ("a.sml", 5, 9)]
    expect_mention(box.simile("check", "a.sml"), "2 | é first\n  |   ^^^^^", "8 | val e = fifth")


def write_counting_lexer(box: Sandbox, mark: str) -> None:
    box.write("a.lex", f'{LEXER_START}%%\na => ("{mark} " ^ Int.toString yypos ^ " " ^ Int.toString (!yylineno));')
    box.write("b.sml", 'structure B = struct val () = print (Mlex.makeLexer (fn _ => "a") ()) end')
    box.write("a.mlb", f"{LIBRARIES} a.lex.sml b.sml")
    box.write("a.cm", "Group is a.lex.sml b.sml")


def test_each_link_counts_as_its_tool_does(box: Sandbox) -> None:
    write_counting_lexer(box, "at")
    expect(box.simile("run", "a.cm"), "at 2 1")
    for link, wanted in [("ml-lex", "at 2 1"), ("mllex", "at 0 0")]:
        (box.folder / link).symlink_to(box.executable)
        expect(box.run(f"./{link}", "--version"), box.simile("--version").output)
        expect(box.run(f"./{link}", "a.lex"))
        expect(box.simile("run", "a.lex.sml", "b.sml"), wanted)


def test_a_stale_lexer_is_made_again_and_counts_as_it_did(box: Sandbox) -> None:
    numberings: dict[str, list[str]] = {"0 0": [], "2 1": ["--smlnj"]}
    for counts, flags in numberings.items():
        write_counting_lexer(box, "old")
        expect(box.simile("lex", *flags, "a.lex"))
        generated = (box.folder / "a.lex.sml").read_text()
        expect(box.simile("run", "--engine=vm", "a.mlb"), f"old {counts}")
        write_counting_lexer(box, "new")
        os.utime(box.folder / "a.lex", (0, 0))
        expect(box.simile("run", "--engine=vm", "a.mlb"), f"new {counts}")
        expect(box.simile("run", "a.cm"), f"new {counts}")
        assert (box.folder / "a.lex.sml").read_text() == generated


def test_a_stale_parser_is_made_again(box: Sandbox) -> None:
    write_parser(box, GRAMMAR_START + '%term A | EOF\n%nonterm s of string\n%%\ns : A ("old")')
    expect(box.simile("yacc", "a.grm"))
    assert parse(box, SUMS, ["1P2"]) == ["(1+2)"]


def test_a_patched_or_foreign_lexer_stays_in_use(box: Sandbox) -> None:
    write_counting_lexer(box, "plain")
    expect(box.simile("lex", "a.lex"))
    patched = (box.folder / "a.lex.sml").read_text().replace("plain", "patched")
    for text, wanted in [(patched, "patched 0 0"), ('structure Mlex = struct fun makeLexer _ () = "mine" end', "mine")]:
        os.utime(box.write("a.lex.sml", text), (0, 0))
        expect(box.simile("run", "a.mlb"), wanted)


def test_errors_in_a_grammars_actions_speak_of_the_grammar(box: Sandbox) -> None:
    box.write("absyn.sml", "structure Absyn = struct datatype exp = Int of int | Sum of exp * exp | MINUS end")
    box.write("a.mlb", f"{LIBRARIES} absyn.sml a.grm.sig a.grm.sml")
    symbols = "%term INT of int | PLUS | MINUS | EOF\n%nonterm exp of Absyn.exp | exps of Absyn.exp list | op of int\n"
    cases: list[tuple[str, ...]] = [
        ("exp : INT (INT)", "this has type `int`", "expected `Absyn.exp`"),
        ("exps : INT (INT)", "expected `Absyn.exp list`"),
        ("exp : exps (Absyn.Int exps)", "this has type `Absyn.exp list`"),
        ("exp : INT INT (Absyn.Int INT3)", "a.grm:10:26:", "hint: this rule has only two `INT`s"),
        ("exp : INT (Absyn.Int INT2left)", "hint: this rule has only one `INT`\n"),
        ("exp : INT (Absyn.Int INT0)", "hint: the first `INT` is `INT1`"),
        ("exp : PLUS (Absyn.Int INT)", "hint: the right side of this rule has no `INT`"),
        ("exp : PLUS (Absyn.Int PLUS)", "hint: `PLUS` has no value, since it is declared without `of`"),
        ("exp : PLUS (Absyn.Int EOF)", "hint: the right side of this rule has no `EOF`"),
        ("exp : op (Absyn.Int op)", "a.grm:10:21: error: `op` is a reserved word", "write `op1`")]
    for pure, (rule, *wanted) in itertools.product(["", "%pure "], cases):
        box.write("a.grm", f"\n{GRAMMAR_START}{pure}{symbols}%%\n{rule}")
        outcome = box.simile("check", "-w", "a.mlb")
        expect_mention(outcome, *wanted)
        assert outcome.output.count("error:") == 1 and not re.search(r"grm\.sml|yy|later", outcome.output), outcome
    box.write("a.grm", f"open Absyn {GRAMMAR_START}{symbols}%%\n"
                       "exp : MINUS (MINUS) | INT (let val INT2 = INT in Int INT2 end) | op (Int (op + (op1, 1)))\n"
                       "op : PLUS (1)")
    expect(box.simile("check", "-w", "a.mlb"))
    box.write("a.grm", f"datatype t = INT of int {GRAMMAR_START}{symbols}%%\nexp : INT (Absyn.Int INT)")
    expect_mention(box.simile("check", "-w", "a.mlb"), "a.grm:9:22: error:")


def test_errors_in_a_lexer_speak_of_the_lexer(box: Sandbox) -> None:
    box.write("a.mlb", f"{LIBRARIES} a.lex.sml")
    for declarations, *wanted in [
            ("structure T = struct datatype t = E end type lexresult = T.t fun eof () = T.E", "a.lex:4:6:", "`string`"),
            ("type lexresult = int list fun eof () = []", "expected `lexresult`"),
            ("type lexresult = string", "a.lex:2:1: error: the lexer does not define `eof`", "define `fun eof () ="),
            ("open List type lexresult = string", "a.lex:2:1: error: unbound value `eof`", "define `fun eof () ="),
            ('fun eof () = ""', "define `type lexresult =")]:
        box.write("a.lex", declarations + "\n%%\n%%\na => (yytext);")
        outcome = box.simile("check", "a.mlb")
        expect_mention(outcome, *wanted)
        assert outcome.output.count("error:") == 1 and not re.search(r"lex\.sml|yyresult", outcome.output), outcome


def test_an_unclosed_action_is_blamed_where_it_opens(box: Sandbox) -> None:
    for later in [r'\"[^"]*\" => (3);', r"\) => (3);", r"\(* => (3);"]:
        box.write("a.lex", f"%%\n%%\na => (size (yytext);\nb => (2);\n{later}")
        expect_mention(box.simile("lex", "a.lex"), "a.lex:3:6: error: this parenthesis is never closed")
    box.write("a.lex", '%%\n%header (functor F ();\n%%\n\\" => (1);')
    expect_mention(box.simile("lex", "a.lex"), "a.lex:2:9: error: this parenthesis is never closed")
    box.write("a.lex", '%%\n%%\na => (f ();\n      case 1 of _ => "x);\nb => (2);')
    expect_mention(box.simile("lex", "a.lex"), "a.lex:4:22: error: this string is never closed")


def test_habits_from_other_generators(box: Sandbox) -> None:
    box.write("a.lex", LEXER_START + '%%\n\\d+ | [\\w\\s] | \\\\d => ("");')
    outcome = box.simile("lex", "a.lex")
    expect_mention(outcome, r"a.lex:5:1: warning: `\d` matches only the letter `d`", "for a digit, write `[0-9]`",
                   r"`\w` matches only the letter `w`", r"`\s` matches only the letter `s`", status=0)
    assert outcome.output.count("warning:") == 3, outcome
    box.write("a.grm", SUMS.replace("(N)", "(N) %prec M"))
    expect_mention(box.simile("yacc", "a.grm"), "a.grm:13:11: error: `%prec` must come before the action")
    box.write("a.grm", SUMS.replace("| EOF", "| end | EOF"))
    expect_mention(box.simile("yacc", "a.grm"), "`end` is a reserved word, so it cannot name a token")


def test_a_specification_is_not_read_as_standard_ml(box: Sandbox) -> None:
    write_parser(box, SUMS)
    for name, tool in [("a.lex", "lex"), ("a.grm", "yacc")]:
        box.write("use.sml", f'use "{name}";')
        for command, file in itertools.product(["check", "run"], [name, "use.sml"]):
            outcome = box.simile(command, file)
            expect_mention(outcome, f"not Standard ML: run `simile {tool}` on it, or list it in a .cm file")
            assert outcome.output.count("error:") == 1, outcome
    box.write("use.sml", 'use "a.mlb";')
    expect_mention(box.simile("check", "use.sml"), "a.mlb:1:1: error: this is a project file, not Standard ML")
    box.write("b.mlb", "a.lex a.grm")
    expect_mention(box.simile("check", "b.mlb"), "list `a.lex.sml`", "list `a.grm.sig` and `a.grm.sml`")


def test_the_notation_of_other_generators_gets_a_hint(box: Sandbox) -> None:
    grammar = "%%\n%name A\n%pos int\n%term X\n%nonterm s\n%%\ns : X ()\n"
    for old, new, place, hint in [("%term", "%token", "4:1", "as in `%term NUM"), (" : ", " ::= ", "7:3", "write `:`"),
                                  ("%nonterm", "%type", "5:1", "in `%nonterm`"), ("()", "();", "7:9", "remove it")]:
        box.write("a.grm", grammar.replace(old, new))
        expect_mention(box.simile("yacc", "a.grm"), f"a.grm:{place}: error: ML-Yacc has no", hint)
