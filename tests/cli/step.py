"""`simile step`. tests/golden/step has its tables."""

import json
import os
import pty
import random
import re
import subprocess
import unicodedata
from typing import Any

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import TESTS, decode

DOUBLING = "fun f x = x + x\nfun g y = f (y + 3)\n"
CHOOSING = "fun f x y z = if x then y else z\nfun g x' y' = f x' (y' + 1) (y' + 2)\n"
FACTORIAL = "fun fact 0 = 1 | fact n = n * fact (n - 1)\n"
STRATEGIES = ("eager", "lazy", "need")
GRAINS: list[list[str]] = [[], ["--substitute", "--into=List,o", "--over=shadow,sum"]]


def trace(box: Sandbox, source: str, expression: str, *flags: str) -> Any:
    box.write("a.sml", source)
    outcome = box.simile("step", "a.sml", "-w", "--format=json", "-e", expression, *flags)
    assert outcome.output.startswith(("{\n", "[\n")), outcome
    return json.JSONDecoder().raw_decode(outcome.output)[0]


def targets(box: Sandbox, source: str, expression: str, *flags: str) -> list[str]:
    return [row["target"] for row in trace(box, source, expression, *flags)["rows"]]


def test_targets_of_each_strategy(box: Sandbox) -> None:
    assert targets(box, DOUBLING, "g 2") == ["g 2", "f (y + 3)", "f (2 + 3)", "f 5", "x + x", "5 + 5", "10"]
    start = ["g 2", "f (y + 3)", "x + x", "y + 3 + (y + 3)", "2 + 3 + (2 + 3)"]
    assert targets(box, DOUBLING, "g 2", "--strategy=lazy") == [*start, "5 + (2 + 3)", "5 + 5", "10"]
    assert targets(box, DOUBLING, "g 2", "--strategy=need") == [*start, "5 + 5", "10"]


def test_a_row(box: Sandbox) -> None:
    assert trace(box, DOUBLING, "g 2")["rows"][3] == {
        "target": "f 5", "highlights": [[0, 3]], "knowledge": ["f x = x + x"], "used": ["f x = x + x"], "store": [],
        "action": "Substitute `f`, and remember that `x` is `5`.", "output": "", "over": 6}


def test_a_definition_is_used_only_by_its_call(box: Sandbox) -> None:
    assert [row["used"] for row in trace(box, DOUBLING, "g 2")["rows"]] == [
        ["g y = f (y + 3)"], ["y = 2"], [], ["f x = x + x"], ["x = 5"], [], []]


def test_substitution_at_once(box: Sandbox) -> None:
    assert targets(box, DOUBLING, "g 2", "--substitute") == ["g 2", "f (2 + 3)", "f 5", "5 + 5", "10"]
    assert targets(box, DOUBLING, "g 2", "--substitute", "--strategy=lazy") == [
        "g 2", "f (2 + 3)", "2 + 3 + (2 + 3)", "5 + (2 + 3)", "5 + 5", "10"]
    assert targets(box, "val x = 1", "let val y = x in y + x end", "--substitute") == [
        "let val y = x in y + x end", "let val y = 1 in y + 1 end", "1 + 1", "2"]


# They print their arguments, so that the order of their calls shows. Each raises for some.
NOISY = """
fun say x = (print (Int.toString x); if x = 4 then raise Fail "4" else x)
fun f x = say x + 1
fun act x = ignore (say x)
fun p x = say x mod 2 = 0
fun q x = if p x then SOME x else NONE
fun f2 (x, y) = say x - 2 * say y
fun act2 pair = ignore (f2 pair)
fun p2 pair = f2 pair > ~3
fun f3 (x, y, z) = f2 (x, y) + 3 * z
fun order (x, y) = Int.compare (say x, say y)
"""
PLAIN_CALLS = {
    "List": "null L; hd L; tl L; last L; getItem L; length L; @ (L, L); concat [L, L, L]; revAppend (L, L); rev L;"
            "nth (L, N); take (L, N); drop (L, N); app act L; map f L; mapPartial q L; find p L; filter p L;"
            "partition p L; foldl f2 N L; foldr f2 N L; exists p L; all p L; tabulate (N, f); collate order (L, L);"
            "nth (L, valOf Int.minInt); take (L, valOf Int.minInt); drop (L, valOf Int.minInt)",
    "ListPair": "zip (L, L); zipEq (L, L); unzip [(N, N), (N, N)]; app act2 (L, L); appEq act2 (L, L); map f2 (L, L);"
                "mapEq f2 (L, L); foldl f3 N (L, L); foldlEq f3 N (L, L); foldr f3 N (L, L); foldrEq f3 N (L, L);"
                "exists p2 (L, L); all p2 (L, L); allEq p2 (L, L)",
    "Option": "getOpt (O, N); isSome O; valOf O; filter p N; join (SOME O); join NONE = O; app act O; map f O;"
              "mapPartial q O; compose (f, q) N; composePartial (q, q) N",
    "General": "o (f, say) N",
}


def test_plain_definitions_behave_as_the_library_does(box: Sandbox) -> None:
    chance = random.Random(1)

    def value(hole: re.Match[str]) -> str:
        number = str(chance.randrange(-1, 5)).replace("-", "~")
        elements = [chance.randrange(5) for _ in range(chance.randrange(4))]
        return {"N": number, "O": chance.choice(["(NONE : int option)", f"(SOME {number})"]),
                "L": f"({elements} : int list)"}[hole[0]]

    calls = [re.sub(r"\b[LNO]\b", value, f"{structure}.{call.strip()}")
             for structure, each in PLAIN_CALLS.items() for call in each.split(";") for _ in range(6)]
    source = NOISY + "fun attempt call = SOME (call ()) handle e => (print (exnName e); NONE)\n"
    for first in range(0, len(calls), 20):
        expression = "(" + ", ".join(f"attempt (fn () => {call})" for call in calls[first:first + 20]) + ")"
        real = trace(box, source, expression, "--compare")[0]
        plain = trace(box, source, expression, "--compare", "--into=List,ListPair,Option,o")[0]
        assert (plain["ending"], plain["result"], plain["output"]) == ("value", real["result"], real["output"])
        assert plain["steps"] != real["steps"] and "…" not in real["result"]


def test_into_takes_any_name_of_a_function(box: Sandbox) -> None:
    for name in ["length", "List.length", "List", "map,length"]:
        assert targets(box, "val size = List.length", "size [7] + length []", "--substitute", "--into", name) == [
            "size [7] + length []", "length [7] + length []", "1 + length [] + length []", "1 + 0 + length []",
            "1 + length []", "1 + 0", "1"], name
    assert targets(box, "", "length (rev [7])", "--into=length")[:2] == ["length (rev [7])", "length [7]"]
    assert targets(box, "", "List.concat [[1]]", "--substitute", "--into=List", "--over=@")[-2:] == ["[1] @ []", "[1]"]
    endless = trace(box, "fun from n = n :: from (n + 1)", "List.nth (map ~ (from 0), 3)", "--into=List", "--compare",
                    "--max-steps=500")
    assert [each["result"] for each in endless[1:]] == ["~3", "~3"]


STACKS = """
functor Stack () = struct
  fun check n = if n < 0 then raise Domain else n
  structure Inner = struct fun push (x, xs) = check x :: xs end
end
structure A = Stack () structure B = Stack ()
val total = foldl (fn (x, y) => x + y) 0
fun twice n = let fun double x = x + x in double n end
"""


def test_over(box: Sandbox) -> None:
    def steps(expression: str, names: str) -> list[str]:
        return targets(box, STACKS, expression, "--substitute", "--over", names)

    assert steps("A.Inner.push (1, [])", "A") == steps("A.Inner.push (1, [])", "A.Inner.push") == [
        "A.Inner.push (1, [])", "[1]"]
    assert "if 1 < 0 then raise Domain else 1" in steps("B.check 1", "A")
    assert steps("1 + A.check ~1", "A") == ["1 + A.check ~1", "1 + (raise Domain)", "raise Domain"]
    assert steps("total [1, 2]", "total") == ["total [1, 2]", "3"]
    assert steps("twice 2", "double")[-2:] == ["double 2", "4"]
    assert steps("map twice [1, 2]", "List") == ["map twice [1, 2]", "[2, 4]"]
    assert steps("map twice [1]", "twice")[1:] == ["⟨map twice [1] awaits twice 1⟩", "⟨map twice [1] awaits 2⟩", "[2]"]
    for name in ["total", "twice", "A,List"]:
        results = trace(box, STACKS, "total (map twice (A.Inner.push (1 + 1, [3])))", "--compare", "--over", name)
        assert [each["result"] for each in results] == ["10"] * 3, name


def test_continuations_leave_and_enter_a_call_that_is_stepped_over(box: Sandbox) -> None:
    source = """open SMLofNJ.Cont
        val saved : int cont list ref = ref []
        fun leave k = 1 + throw k 5
        fun save () = 100 * callcc (fn k => (saved := [k]; 1))"""
    assert targets(box, source, "2 * 3 * callcc leave", "--over=leave")[-2:] == ["6 * 5", "30"]
    shown = targets(box, source, "if save () = 100 then throw (hd (!saved)) 2 else 3 + 4", "--over=save")
    assert shown[-2:] == ["3 + 4", "7"] and not any("100 *" in target for target in shown)


def test_the_top_level_takes_the_same_options(box: Sandbox) -> None:
    box.write("a.sml", STACKS)
    for flags in ["--format=trace --into List --over=twice", "--compare --max-steps 99",
                  "--strategy=need --format json"]:
        wanted = box.simile("step", "a.sml", "-e", "map twice [1]", *flags.split()).output
        expect_mention(box.simile("repl", "a.sml", stdin=f":step {flags} map twice [1]\n"), wanted, status=0)
    for line, message in [("--fast 1", "no option `--fast`"), ("--over=nothing 1", "`nothing`"),
                          ("--compare=1 1", "takes no value"), ("--compare", "one expression"),
                          ("--into", "--into takes"), ("--compare -i 1", "does not go with")]:
        expect_mention(box.simile("repl", stdin=f":step {line}\n6 * 7;\n"), message, "42", status=0)
    expect_mention(box.simile("repl", stdin="fun -- x = ~ x;\n:step --format=trace -- 1\n"), "==> ~1", status=0)


def test_lazy_skips_what_is_not_needed(box: Sandbox) -> None:
    def sums(strategy: str) -> list[str]:
        rows = trace(box, CHOOSING, "g true 3", f"--strategy={strategy}")["rows"]
        return [row["action"] for row in rows if row["action"].startswith("Compute")]
    assert sums("eager") == ["Compute `3 + 1`.", "Compute `3 + 2`."]
    assert sums("lazy") == sums("need") == ["Compute `3 + 1`."]
    results = trace(box, "", "#1 (1, 1 div 0)", "--compare")
    assert [each["result"] for each in results] == ["raise Div", "1", "1"]


def test_sharing_decides_how_often_effects_happen(box: Sandbox) -> None:
    results = trace(box, DOUBLING, 'f (print "a"; 1)', "--compare")
    assert [each["output"] for each in results] == ["a", "aa", "a"]
    counting = "let val r = ref 0 in while !r < 3 do r := !r + 1; !r end"
    assert [each["result"] for each in trace(box, "", counting, "--compare")] == ["3"] * 3


TYPES = """
infixr 5 ++
infix 5 --
datatype tree = Leaf | ++ of int * tree
exception Stop of int
fun a -- b = a - b : int
"""
FUNCTIONS = """
val x = 100
fun addX y = x + y
val x = 7
fun sum Leaf = 0 | sum (n ++ rest) = n + sum rest
fun mapList f [] = [] | mapList f (x :: xs) = f x :: mapList f xs
fun compose (f, g) x = f (g x)
fun adder x = fn y => x + y
fun shadow y = let val f = adder y val y = y * 2 in fn x => f y + x end
fun describe n = case n of 0 => (case x of 7 => 1 | _ => 2) | (1 | 2) => ~3 | _ => raise Stop n
fun area {width, height = h : int} = width * h
"""
EXPRESSIONS = [
    "addX x",
    "sum (1 ++ 2 ++ Leaf) * (3 - (2 - 1)) -- 1 -- (2 -- 1)",
    "mapList (compose (adder 1, fn x => x * x)) [1, 1 + 1]",
    "shadow 3 4",
    "foldr (fn (y, z) => x + y * z) 1 (map (addX o adder 1) [x] @ [2])",
    "let val x = x + 1 local val x = x * 2 in val y = x end in x - y end",
    "(describe 0, describe 2, describe 5 handle Stop n => n | Div => 0)",
    "(fn f => fn x => f (f x)) (fn y => x + y) 1",
    "area {height = 2 + 1, width = #a {a = 4, b = ()}} > 3 andalso (x < 0 orelse x <> 1)",
    '(fn (all as first :: _) => (first, all) | [] => (#"a", [])) [#"\\n"]',
    "let fun count (0, acc) = acc | count (n, acc) = count (n - 1, op * (acc, n)) in count (2, 1) end",
]


def test_every_row_is_a_program_with_the_same_value(box: Sandbox) -> None:
    """Native code judges the parentheses, the renaming, and that no knowledge is missing."""
    def declaration(fact: str) -> str:
        return ("val " if re.match(r"\S+ = ", fact) else "fun ") + fact

    checks = []
    for expression in EXPRESSIONS:
        for flags in [[f"--strategy={strategy}", *grain] for strategy in STRATEGIES for grain in GRAINS]:
            for row in trace(box, TYPES + FUNCTIONS, expression, *flags)["rows"]:
                if "awaits" in row["target"]:
                    continue
                shown = f"let {' '.join(map(declaration, row['knowledge']))} in {row['target']} end"
                shown = re.sub("[₀-₉]", lambda digit: f"_{unicodedata.digit(digit[0])}", shown)
                index = EXPRESSIONS.index(expression)
                checks.append(f"val () = if ({shown}) = value{index} then () else print {json.dumps(shown)}\n")
    values = " ".join(f"val value{i} = {expression}" for i, expression in enumerate(EXPRESSIONS))
    box.write("rows.sml", f"{TYPES} local {FUNCTIONS} in {values} end\n{''.join(checks)}")
    assert len(checks) > 300
    expect(box.simile("run", "-w", "-O0", "rows.sml"))


MINUS = "infix 6 --\nfun a -- b = a - b : int\nfun f x = 10 -- (3 -- x)\n"


def test_fixities_of_other_scopes_do_not_count(box: Sandbox) -> None:
    for other in ["structure S = struct infixr 9 -- end", "local infixr 9 -- in end",
                  "val y = let infixr 9 -- in 1 end", "functor F () = struct infixr 9 -- end structure S = F ()"]:
        assert "10 -- (3 -- x)" in targets(box, MINUS + other, "f 1"), other
    assert targets(box, "fun add (a, b) = a + b structure S = struct infix add end", "add (1, 2)")[0] == "add (1, 2)"


def test_fixities_are_those_where_the_expression_stands(box: Sandbox) -> None:
    def shown(*files: str) -> list[str]:
        return [row["target"] for row in json.loads(box.simile("step", "-w", "--format=json", *files).output)["rows"]]

    box.write("minus.sml", MINUS)
    for rest, wanted in [
        ("infixr 9 -- val y = f 1", "10 -- 3 -- x"),
        ("nonfix -- val y = f 1", "-- (10, -- (3, x))"),
        ("val y = f 1 infixr 9 --", "10 -- (3 -- x)"),
        ("structure S = struct infixr 9 -- val y = f 1 end", "10 -- 3 -- x"),
        ("functor F () = struct val y = f 1 end infixr 9 -- structure S = F ()", "10 -- (3 -- x)"),
    ]:
        box.write("rest.sml", rest)
        assert wanted in shown("minus.sml", "rest.sml"), rest
    box.write("uses.sml", 'use "minus.sml";\nf 1;')
    assert "10 -- (3 -- x)" in shown("uses.sml")
    box.write("right.sml", "infixr 9 --")
    box.write("a.mlb", "$(SML_LIB)/basis/basis.mlb minus.sml local right.sml in end")
    assert "10 -- (3 -- x)" in shown("a.mlb", "-e", "f 1")
    session = f"{MINUS};\nlocal infixr 9 -- in end;\ninfixr 9 -- val rejected = 1 + true;\n:step f 1\n"
    assert "10 -- 3 -- x" not in box.simile("repl", stdin=session).output
    expect_mention(box.simile("repl", stdin=session), "10 -- (3 -- x)", status=0)


def test_the_operands_of_an_infix_clause_are_atomic(box: Sandbox) -> None:
    rows = trace(box, "infix 1 ++ fun (x :: _) ++ y = x", "[1] ++ 2")["rows"]
    assert rows[0]["knowledge"] == ["(x :: _) ++ y = x"]


def test_the_cases_by_steps(box: Sandbox) -> None:
    for wanted in sorted((TESTS / "cases").glob("*.out")):
        outcome = box.simile("step", "--quiet", "-w", str(wanted.with_suffix(".sml")))
        expect(outcome, decode(wanted.read_bytes()))


def test_quiet_ends_as_the_program_does(box: Sandbox) -> None:
    box.write("a.sml", 'val () = app print (CommandLine.arguments ())\nval () = raise Fail "no"\n')
    expect(box.simile("step", "-q", "a.sml", "--", "a", "b"), "abunhandled exception: Fail: no\n", 1)


def test_compare_includes_steps(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print "hi"\n')
    expect_mention(box.simile("compare", "a.sml"), "eager steps: 2 bytes of output, exit 0", status=0)
    box.write("b.sml", 'val () = print "hi"\nval _ = MLton.size 1\n')
    expect_mention(box.simile("compare", "b.sml"), "as far as they go", "sizes of objects", status=0)
    # Only the stepper keeps the target of a weak pointer.
    box.write("c.sml", "val weak = MLton.Weak.new (Array.array (100, 0))\nval () = MLton.GC.collect ()\n"
                       "val () = print (Bool.toString (isSome (MLton.Weak.get weak)))\n")
    expect_mention(box.simile("compare", "c.sml"), "eager steps differ in standard output")


def test_default_type(box: Sandbox) -> None:
    for name, result in [("int32", "raise Overflow"), ("int64", "4294967296"), ("intinf", "4294967296")]:
        assert trace(box, "", "65536 * 65536", f"--default-type={name}")["result"] == result
    assert trace(box, "", "0w0 - 0w1", "--default-type=word32")["result"] == "0w4294967295"


def test_project_and_saved_files(box: Sandbox) -> None:
    box.write("my lib/a.sml", "\ufeffstructure A =\r\nstruct\r\n\tfun f x = x + 1\r\nend")
    box.write("a.mlb", '$(SML_LIB)/basis/basis.mlb\n"my lib/a.sml"\n')
    rows = json.loads(box.simile("step", "a.mlb", "--format=json", "-e", "A.f 1").output)["rows"]
    assert (rows[0]["target"], rows[0]["knowledge"]) == ("A.f 1", ["A.f x = x + 1"])


def test_deep_and_large_things_are_abridged(box: Sandbox) -> None:
    endless = trace(box, "fun loop n = 1 + loop n\n", "loop 0")
    assert (endless["ending"], endless["steps"]) == ("stopped", 1000)
    large = trace(box, "val xs = List.tabulate (300000, fn i => i)\n", "foldr op + 0 xs")
    assert large["result"] == "44999850000"
    growing = "fun grow (0, x) = x | grow (n, x) = grow (n - 1, x + x)\n"
    doubling = trace(box, growing, "grow (40, 1)", "--strategy=need")
    assert doubling["result"] == str(2 ** 40)
    for shown in (endless, large, doubling):
        assert max(len(row["target"]) for row in shown["rows"]) < 20000


def test_tables_fit(box: Sandbox) -> None:
    box.write("a.sml", FACTORIAL + f'val _ = ("{"世界" * 40}", "{"x" * 99}", fact 12)\n')
    for width in (24, 56, 80, 131):
        for form in ("--format=text", "--format=trace"):
            lines = box.simile("step", "a.sml", form, env={"COLUMNS": str(width)}).output.splitlines()
            widest = max(len(line) + line.count("世") + line.count("界") for line in lines)
            assert widest == width or (form == "--format=trace" and widest < width)


def test_errors(box: Sandbox) -> None:
    box.write("a.sml", DOUBLING)
    box.write("fails.sml", "val n = 1 div 0\nval m = n\n")
    expect_mention(box.simile("step", "a.sml"), "no expression to step through")
    expect_mention(box.simile("step", "a.sml", "-e", "fun h x = x"), "not an expression")
    expect_mention(box.simile("step", "a.sml", "-e", "g true"), "<expression>:1:3: error")
    expect_mention(box.simile("step", "fails.sml"), "at fails.sml:1:9: `Div` is raised")
    expect_mention(box.simile("step", "-e", "Array.array (2000000000, 0)"), "limit of 1 GiB")
    expect_mention(box.simile("step", "-e", "PolyML.makestring 1"), "the stepper does not have", "`PolyML`")
    expect_mention(box.simile("step", "-e", "Simile.attempt (Time.fromSeconds 1) ignore"), "not have `Simile.attempt`")
    expect_mention(box.simile(stdin=":step PolyML.print 1\n1 + 1;\n"), "`PolyML`", "val it = 2", status=0)
    for flags in (["--strategy=fast"], ["--max-steps=-1"], ["--compare", "-i"], ["-i", "--format=html"],
                  ["--into=size"], ["--over=h"], ["--over=SOME.x"], ["--over=f,"], ["--quiet", "--over=f"]):
        expect_mention(box.simile("step", "a.sml", "-e", "1", *flags), flags[0].split("=")[0], status=2)


def test_keys(box: Sandbox) -> None:
    box.write("a.sml", DOUBLING + "val n = f 1 + g 2\n")
    shown = box.simile("step", "-i", "a.sml", stdin="on\x1b[C\x1b[DbbGngq").output
    assert [int(n) for n in re.findall(r"(\d+) of 11 ", shown)] == [1, 4, 5, 6, 5, 4, 3, 11, 11, 1]


def test_on_a_terminal(box: Sandbox) -> None:
    box.write("a.sml", DOUBLING + "val n = g 2\n")
    ours, its = pty.openpty()
    command = [str(box.executable), "step", "-i", "a.sml"]
    with subprocess.Popen(command, cwd=box.folder, stdin=its, stdout=its, env={"TERM": "xterm"}) as process:
        def press(key: bytes, wanted: bytes) -> None:
            os.write(ours, key)
            screen = b""
            while not screen.endswith((b"q quit", b"\x1b[?1049l")):
                screen += os.read(ours, 4096)
            if wanted not in screen:
                process.kill()
            assert wanted in screen, screen

        press(b"", b"\x1b[1;7mg 2\x1b[0m")
        press(b"n", b"f (\x1b[1;7my\x1b[0m + 3)")
        press(b"\x03", b"\x1b[?25h")
    assert process.returncode == 0
    os.close(ours)
    os.close(its)


def test_ending_without_a_flush(box: Sandbox) -> None:
    box.write("a.sml", 'val _ = (print "a"; TextIO.output (TextIO.stdOut, "b"); Posix.Process.exit 0w3)')
    expect(box.simile("step", "--quiet", "a.sml"), "a", 3)
