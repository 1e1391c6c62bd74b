"""`simile profile`, SIMILE_PROFILE and `:profile`."""

import re

from harness.command_line import Sandbox, expect, expect_mention

# Each round allocates 1,200 bytes in small pieces, 3,600 in one, and 1,200 in C.
PROGRAM = """val sink = ref []
val large = ref (Word8Array.array (0, 0w0))
val number = ref (IntInf.pow (2, 64 * 147))
fun cells (0, xs) = xs | cells (n, xs) = cells (n - 1, n :: xs)
fun block n = large := Word8Array.array (n, 0w0)
fun inC () = number := !number + 1
fun round 0 = () | round k = (sink := cells (50, []); block (3592 + k div 1000000); inC (); round (k - 1))
val () = round 30000
val () = print (Int.toString (length (!sink) + Word8Array.length (!large) + IntInf.log2 (!number)) ^ "\\n")
"""
SHARES = {"cells": 20, "block": 60, "inC": 20}


def check_shares(folded: str) -> None:
    stacks = [line.rsplit(" ", 1) for line in folded.splitlines()]
    total = sum(int(weight) for _, weight in stacks)
    assert abs(total / (30000 * 6000) - 1) < 0.05, folded
    for name, share in SHARES.items():
        found = sum(int(weight) for stack, weight in stacks if f"round;{name}" in stack)
        assert abs(100 * found / total - share) < 5, (name, folded)


def test_allocation_goes_to_the_right_functions(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    outcome = box.simile("profile", "--allocation", "-o", "stacks.txt", "a.sml")
    expect_mention(outcome, "13050\n", "in the collector", "MiB allocated", "a.sml:5  block", status=0)
    check_shares((box.folder / "stacks.txt").read_text())


def test_a_built_program(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    expect(box.simile("build", "a.sml"))
    expect(box.run("./a", env={"SIMILE_PROFILE": "a b.prof"}), "13050\n")
    expect_mention(box.simile("profile", "--allocation", "-o", "stacks.txt", "a b.prof"), "block", status=0)
    check_shares((box.folder / "stacks.txt").read_text())
    expect_mention(box.run("./a", env={"SIMILE_PROFILE": "missing/a.prof"}), "cannot write `missing/a.prof`")
    expect_mention(box.run("./a", env={"SIMILE_PROFILE": "a.sml"}), "would replace `a.sml`, which is not a profile")
    assert (box.folder / "a.sml").read_text() == PROGRAM
    expect(box.run("./a", env={"SIMILE_PROFILE": "a b.prof"}), "13050\n")
    expect_mention(box.simile("profile", "a"), "a:1:1: error: this is machine code")
    box.write("cut.prof", (box.folder / "a b.prof").read_text()[:-3])
    expect_mention(box.simile("profile", "cut.prof"), "cut.prof:", "damaged")


def test_time_goes_to_the_function_that_runs(box: Sandbox) -> None:
    box.write("a.sml", """val timer = Timer.startCPUTimer ()
fun busy (0, x) = x | busy (n, x) = busy (n - 1, (x * 31 + n) mod 1000003)
fun repeat x = if Time.toMilliseconds (#usr (Timer.checkCPUTimer timer)) > 200 then x else repeat (busy (1000000, x))
val () = if repeat 1 >= 0 then raise Fail "at the end" else ()""")
    outcome = box.simile("profile", "a.sml")
    expect_mention(outcome, "Fail: at the end")
    assert re.search(r"function\n.* busy +a.sml\n", outcome.output) and "a.sml:2  busy" in outcome.output, outcome


def test_names_stay_text_in_the_page(box: Sandbox) -> None:
    box.write('<i>"&.sml', PROGRAM.replace("cells", "<&>"))
    expect_mention(box.simile("profile", "-o", "page.html", '<i>"&.sml'), "<&>", status=0)
    page = (box.folder / "page.html").read_text()
    assert "&lt;&amp;&gt;</button>" in page and "<i>" not in page and "http" not in page


def test_mistakes(box: Sandbox) -> None:
    box.write("a.sml", "val x = y")
    outcome = box.simile("profile", "a.sml")
    assert outcome.status == 1 and "a.sml:1" in outcome.output and "processor" not in outcome.output, outcome
    expect_mention(box.simile("profile", "-o", "a.sml", "a.sml"), "a.sml")
    assert (box.folder / "a.sml").read_text() == "val x = y"
    expect_mention(box.simile("mlton", "-profile", "time", "a.sml"), "simile profile", status=2)
    box.write("a.sml", "")
    expect_mention(box.simile("run", "--engine=vm", "a.sml", env={"SIMILE_PROFILE": "a.prof"}), "native code")


def test_at_the_top_level(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM.replace("round 30000", "()"))
    outcome = box.simile("repl", "a.sml", stdin=":profile round 30000\n:profile (round 3000; hd [] : int)\n1 + 1;\n")
    assert outcome.output.count("a.sml:5  block") == 2 and "Empty" in outcome.output, outcome
    assert outcome.output.endswith("val it = 2 : int\n"), outcome
