"""Programs and the compiler keep within the limits on their memory, and can use most of what those allow."""

from harness.command_line import Sandbox, expect, expect_mention, in_shell
from harness.model import Outcome

RECURSION_HINT = "look for a recursion that never ends"
# It holds so many MiB in a list, and makes as much garbage that lives for a while.
HOLD = """
val cells = valOf (Int.fromString (hd (CommandLine.arguments ()))) * 1048576 div 24
fun upto (0, xs) = xs | upto (n, xs) = upto (n - 1, n :: xs)
val held = upto (cells, [])
fun churn n = if n > 0 then churn (n - length (upto (40000, []))) else ()
val () = (churn cells; print (Bool.toString (length held = cells)))
"""
DEEP = """
fun down n = if n = 0 then 0 else 1 + down (n - 1) mod 7
val () = print (Int.toString (down (valOf (Int.fromString (hd (CommandLine.arguments ()))))))
"""
# At its exit, it prints the most KiB that it had resident.
PEAK = """
val status = String.tokens Char.isSpace (TextIO.inputAll (TextIO.openIn "/proc/self/status"))
fun after (label :: value :: rest) = if label = "VmHWM:" then value else after (value :: rest) | after _ = ""
val () = print (" " ^ after status)
"""


def build(box: Sandbox, source: str) -> None:
    box.write("a.sml", source)
    expect(box.simile("build", "a.sml"))


def limited(box: Sandbox, option: str, mebibytes: int, command: str) -> Outcome:
    return in_shell(box, f"ulimit {option} {mebibytes * 1024}; {command}")


def test_the_heap_limit_bounds_the_process_and_live_data_may_fill_most_of_it(box: Sandbox) -> None:
    build(box, HOLD + PEAK)
    limit = {"SIMILE_MAX_HEAP": "64M"}
    is_right, peak = box.run("./a", "52", env=limit).output.split()
    assert is_right == "true"
    assert int(peak) < 70 * 1024 or box.is_sanitized()
    expect_mention(box.run("./a", "64", env=limit), "more than 64 MiB of heap")


def test_large_objects_reuse_the_room_of_small_ones(box: Sandbox) -> None:
    build(box, """
val () = print (Int.toString (length (List.tabulate (2000000, fn i => i))))
val kept = ref (Array.array (0, 0))
val () = app (fn n => kept := Array.array (n * 131072, n)) [3, 9, 15, 21, 24, 27]
val () = print (Int.toString (Array.sub (!kept, 5)))
""" + PEAK)
    output, peak = box.run("./a", env={"SIMILE_MAX_HEAP": "64M"}).output.split()
    assert output == "200000027"
    assert int(peak) < 70 * 1024 or box.is_sanitized()


def test_a_runaway_recursion_gets_its_hint_however_it_is_compiled(box: Sandbox) -> None:
    box.write("a.sml", "fun upto (i, n) = i :: upto (i + 1, n)\nval () = app (print o Int.toString) (upto (0, 9))")
    for options in ("", "-O0"):
        limits = {"SIMILE_MAX_HEAP": "8M", "SIMILE_MAX_STACK": "8M"}
        expect_mention(box.simile("run", *options.split(), "a.sml", env=limits), RECURSION_HINT)


def test_a_program_fits_itself_to_ulimit(box: Sandbox) -> None:
    if box.is_sanitized():
        return
    build(box, HOLD)
    for option in ("-v", "-d"):
        expect(limited(box, option, 48, "./a 1"), "true")
        expect(limited(box, option, 128, "./a 60"), "true")
        expect_mention(limited(box, option, 128, "./a 128"), "out of memory", "MiB of heap")
        expect_mention(limited(box, option, 128, "SIMILE_MAX_HEAP=1G ./a 128"), "the system has no more")


def test_the_stack_grows_under_ulimit(box: Sandbox) -> None:
    if box.is_sanitized():
        return
    build(box, DEEP)
    for option in ("-v", "-d"):
        expect(limited(box, option, 256, "./a 700000"), "7")
        expect_mention(limited(box, option, 256, "./a -1"), "stack overflow", RECURSION_HINT)
    expect_mention(limited(box, "-d", 64, "SIMILE_MAX_STACK=1G ./a -1"), "stack overflow")
    expect_mention(limited(box, "-v", 64, "SIMILE_MAX_STACK=1G ./a 1"), "lower SIMILE_MAX_STACK")


def test_deep_nesting_compiles_or_is_refused_under_ulimit(box: Sandbox) -> None:
    if box.is_sanitized():
        return
    depth = 19000
    box.write("a.sml", "val x = " + "(1 + " * depth + "0" + ")" * depth)
    for option in ("-v", "-d"):
        expect(limited(box, option, 512, '"$@" check a.sml'))
    expect_mention(limited(box, "-v", 48, '"$@" check a.sml'), "nested too deeply")


def test_the_repl_survives_a_full_heap_and_stack_under_ulimit(box: Sandbox) -> None:
    if box.is_sanitized():
        return
    box.write("typed", "val r : int list ref = ref [];\nfun fill n : unit = (r := n :: !r; fill (n + 1));\n"
              "fun deep n = 1 + deep (n + 1);\n" + "fill 0;\nfill 0;\ndeep 0;\nr := [];\n" * 2 + "6 * 7;")
    for option in ("-v", "-d"):
        outcome = limited(box, option, 160, '"$@" repl <typed')
        expect_mention(outcome, "val it = 42", status=0)
        assert outcome.output.count("out of memory") == 4 and outcome.output.count("stack overflow") == 2
