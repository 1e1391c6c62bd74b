"""A failure shows the calls that led to it, in every kind of build."""

import random
import re
from dataclasses import dataclass, field

from harness.command_line import Sandbox, expect, expect_mention

MODES: tuple[list[str], ...] = ([], ["-O0"], ["--engine=vm", "--no-cache"])
SMALL = {"SIMILE_MAX_STACK": "8M", "SIMILE_MAX_HEAP": "16M"}
PRELUDE = """val zero = length (CommandLine.arguments ())
exception Stop of int and Other
"""

# Ways to call the next function, none of them a tail call. @ marks each call that the backtrace shows,
# and the names are those of the functions around the marks, from the innermost call on.
CALLS = [
    ("1 + @NEXT n", [""]),
    ("if n < 0 then 0 else (case @NEXT n of 0 => 1 | m => m * 2)", [""]),
    ("(1 + @NEXT n) handle Other => 0", [""]),
    ('(1 + @NEXT n) handle e => (TextIO.flushOut TextIO.stdOut; ignore (hd [] handle Empty => 0); raise e)', [""]),
    ("let fun inner k = 3 * @NEXT k in 1 + @inner n end", [".inner", ""]),
    ("1 + @foldl (fn (x, sum) => sum + @NEXT x) 0 [n, n]", [".fn", ""]),
    ("length (@List.tabulate (n + 2, fn _ => 2 * @NEXT n))", [".fn", ""]),
    ("let val r = ref 0 in while !r < 2 do r := !r + @NEXT n; !r end", [""]),
]
FAILURES = [("@raise Stop n", "Stop 0"), ("2 + @List.nth ([1], n + 1)", "Subscript"), ("1 + (@2 div n)", "Div")]


@dataclass
class Chain:
    """A program whose functions each call the one before, and the backtrace that it must give."""

    text: str = PRELUDE
    lines: list[str] = field(default_factory=list)

    def add(self, line: str, names: list[str]) -> None:
        columns = [mark.start() + 1 - i for i, mark in enumerate(re.finditer("@", line))]
        inner_first = sorted(columns, key=lambda column: not line.replace("@", "")[column - 1:].startswith(("f_", "S")))
        number = self.text.count("\n") + 1
        self.lines += [f"a.sml:{number}:{column}{name and ' in ' + name}" for column, name in zip(inner_first, names)]
        self.text += line.replace("@", "") + "\n"


def random_chain(rng: random.Random) -> tuple[Chain, str]:
    chain = Chain()
    failure, message = rng.choice(FAILURES)
    chain.add(f"fun f_0 n = if n > 0 then n else {failure}", ["f_0"])
    callee = "f_0"
    for i in range(1, rng.randint(2, 10)):
        call, names = rng.choice(CALLS)
        function = f"fun f_{i} n = {call.replace('NEXT', callee)}"
        callee = f"S{i}.f_{i}" if rng.random() < 0.3 else f"f_{i}"
        chain.add(f"structure S{i} = struct {function} end" if "." in callee else function,
                  [callee + name for name in names])
        if rng.random() < 0.4:  # A second use keeps a large function from being inlined.
            chain.text += f"val _ = if zero > 0 then {callee} zero + {callee} (zero + 1) else 0\n"
    chain.add(f"val _ = print (Int.toString (@{callee} zero))", [""])
    return chain, message


def test_generated_chains_of_calls(box: Sandbox) -> None:
    rng = random.Random(18)
    for _ in range(40):
        chain, message = random_chain(rng)
        box.write("a.sml", chain.text)
        wanted = f"unhandled exception: {message}\n  raised at " + "\n  called from ".join(chain.lines) + "\n"
        for mode in MODES:
            outcome = box.simile("run", "-w", *mode, "a.sml")
            assert (outcome.output, outcome.status) == (wanted, 1), f"{mode}\n{chain.text}{wanted}{outcome.output}"


def test_a_deep_recursion_is_one_line(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + """fun down 0 = raise Other
  | down n = (n + down (n - 1)) div 2
val _ = down (100000 + zero) + 1""")
    for mode in MODES:
        expect(box.simile("run", *mode, "a.sml"), """unhandled exception: Other
  raised at a.sml:3:14 in down
  called from a.sml:4:19 in down (100000 times)
  called from a.sml:5:9
""", 1)


def test_a_handler_keeps_a_bounded_part(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + """fun down 0 = raise Other
  | down n = (n + down (n - 1)) div 2
fun guarded n = down n handle e => (print "";  raise e)
val _ = guarded (100000 + zero) + 1""")
    for mode in MODES:
        expect_mention(box.simile("run", *mode, "a.sml"), "raised at a.sml:3:14 in down", "in down (at least ",
                       "times)\n  ...\n  called from a.sml:5:", "called from a.sml:6:9\n")


def test_an_exception_that_is_kept_and_raised_later(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + """val kept = (ignore (1 div zero); Other) handle e => e
fun release e = (print ""; raise e)
val () = release kept""")
    for mode in MODES:
        expect(box.simile("run", *mode, "a.sml"), """unhandled exception: Div
  raised at a.sml:3:21
  raised again at a.sml:4:28 in release
  called from a.sml:5:10
""", 1)


def test_the_first_place_outlasts_many_other_exceptions(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + """fun busy () = List.tabulate (100, fn i => i div zero handle e => size (exnName e))
val _ = List.nth ([], zero) handle e => (busy (); raise e)""")
    for mode in MODES:
        expect_mention(box.simile("run", "-w", *mode, "a.sml"), "Subscript\n  raised at a.sml:4:9\n")


def test_the_value_is_shown_as_at_the_top_level(box: Sandbox) -> None:
    box.write("a.sml", """structure Secret :> sig type t val one : t end = struct type t = int val one = 1 end
datatype t = Leaf | Node of t ref * {big : IntInf.int, small : Word8.word} | Other of exn * Secret.t
exception Found of t list * real option * char vector * (int -> int) * Int8.int array
val cycle = ref Leaf
val () = cycle := Node (cycle, {big = IntInf.pow (~2, 65), small = 0w255})
val _ = raise Found ([!cycle, Other (Fail "\\n", Secret.one)], SOME ~1e~9, "a\\200", ~, Array.array (2, ~3))""")
    for mode in MODES:
        expect_mention(box.simile("run", *mode, "a.sml"),
                       "unhandled exception: Found ("
                       "[Node (ref (Node (%0,{big=~36893488147419103232,small=0wxFF})) as %0,"
                       "{big=~36893488147419103232,small=0wxFF}),"
                       'Other (Fail "\\n",-)],SOME ~1E~9,"a\\200",fn,[|~3,~3|])\n')


def test_a_huge_value_is_cut(box: Sandbox) -> None:
    box.write("a.sml", """datatype t = L | N of t * t
fun fail (x : 'a) = let exception E of 'a in raise E x end
val _ = fail (List.tabulate (100000, fn _ => List.foldl (fn (_, t) => N (t, t)) L (List.tabulate (99, ~))))""")
    outcome = box.simile("run", "-w", "a.sml")
    expect_mention(outcome, "unhandled exception: E [N (N (", "...")
    assert len(outcome.output) < 3000, outcome


def test_a_full_stack_or_heap_says_where(box: Sandbox) -> None:
    box.write("stack.sml", """fun even 0 = true | even n = not (odd (n + 1))
and odd n = (even (n + 1) orelse n = 0) andalso n > 0
val _ = print (Bool.toString (even 1))""")
    box.write("heap.sml", "fun grow xs = if hd xs < 0 then xs else grow (hd xs + 1 :: xs)\n"
                          "val _ = print (Int.toString (length (grow [1])))")
    for mode in MODES:
        outcome = box.simile("run", *mode, "stack.sml", env=SMALL)
        expect_mention(outcome, "stack overflow", "stack.sml:1:35 in even (", "stack.sml:2:14 in odd (",
                       "  called from stack.sml:3:31\nhint: ")
        assert len(outcome.output.splitlines()) < 10, outcome
        expect_mention(box.simile("run", *mode, "heap.sml", env=SMALL), "out of memory", "  at heap.sml:1:", " in grow")


def test_the_top_level_says_where(box: Sandbox) -> None:
    session = "fun f 0 = raise Fail \"no\" | f n = 1 + f (n - 1);\nf 3;\nf ~1;\n"
    for engine in ("native", "vm"):
        expect_mention(box.simile("repl", f"--engine={engine}", stdin=session, env=SMALL),
                       "  raised at stdIn:1:11 in f\n  called from stdIn:1:39 in f (3 times)\n"
                       "  called from stdIn:2:1\n",
                       "sets the limit)\n  at stdIn:1:39 in f (", "  called from stdIn:3:1\n", status=0)


GRADER = """fun deep n = 1 + deep (n + 1)
fun wide xs = if hd xs < 0 then length xs else wide (hd xs + 1 :: xs)
fun spin n : int = spin (1 - n)
fun blocked () = (OS.Process.sleep (Time.fromSeconds 1000); 0)
fun name (Simile.Returned n) = Int.toString n
  | name (Simile.Raised e) = exnName e
  | name (Simile.TimedOut _) = "time"
  | name (Simile.StackOverflow calls) = "stack " ^ hd (String.tokens (fn c => c = #"(") (hd calls))
  | name (Simile.OutOfMemory _) = "heap"
val (short, long) = (Time.fromMilliseconds 20, Time.fromSeconds 1000)
fun grade (limit, f) = (print (name (Simile.attempt limit f) ^ ";"); 0)
val _ = map grade [(long, fn () => deep 0), (long, fn () => 7), (long, fn () => wide [1]), (short, fn () => spin 0),
                   (short, blocked), (long, fn () => hd []), (long, fn () => deep 0),
                   (long, fn () => grade (short, fn () => spin 0) + 5), (short, fn () => grade (long, fn () => spin 0))]
"""
GRADES = "stack a.sml:1:18 in deep ;7;heap;time;time;Empty;stack a.sml:1:18 in deep ;time;5;time;"


def test_a_grader_goes_on(box: Sandbox) -> None:
    box.write("a.sml", GRADER)
    for mode in MODES:
        outcome = box.simile("run", "-w", *mode, "a.sml", env=SMALL)
        assert outcome.output.startswith(GRADES) and outcome.status == 0, (mode, outcome)
    expect(box.simile("build", "-w", "a.sml"))
    expect_mention(box.run("./a", env=SMALL), GRADES, status=0)
    expect_mention(box.simile("repl", "-w", "a.sml", stdin="deep 0; \n 40 + 2;", env=SMALL),
                   GRADES, "stack overflow (SIMILE_MAX_STACK", "42", status=0)
