"""`simile step`. tests/golden/step has its tables."""

import json
import os
import pty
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
        "target": "f 5", "highlights": [[0, 3]], "knowledge": ["f x = x + x"], "store": [],
        "action": "Substitute `f`, and remember that `x` is `5`.", "output": "", "over": 6}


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
        for strategy in STRATEGIES:
            for row in trace(box, TYPES + FUNCTIONS, expression, f"--strategy={strategy}")["rows"]:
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
        lines = box.simile("step", "a.sml", env={"COLUMNS": str(width)}).output.splitlines()
        assert max(len(line) + line.count("世") + line.count("界") for line in lines) == width


def test_errors(box: Sandbox) -> None:
    box.write("a.sml", DOUBLING)
    box.write("fails.sml", "val n = 1 div 0\nval m = n\n")
    expect_mention(box.simile("step", "a.sml"), "no expression to step through")
    expect_mention(box.simile("step", "a.sml", "-e", "fun h x = x"), "not an expression")
    expect_mention(box.simile("step", "a.sml", "-e", "g true"), "<expression>:1:3: error")
    expect_mention(box.simile("step", "fails.sml"), "at fails.sml:1:9: `Div` is raised")
    expect_mention(box.simile("step", "-e", "Array.array (2000000000, 0)"), "limit of 1 GiB")
    for flags in (["--strategy=fast"], ["--max-steps=-1"], ["--compare", "-i"], ["-i", "--format=html"]):
        expect_mention(box.simile("step", "a.sml", *flags), flags[0].split("=")[0], status=2)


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
