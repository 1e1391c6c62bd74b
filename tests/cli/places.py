"""An uncaught exception says where the user's code raised it."""

from harness.command_line import Sandbox, expect

PRELUDE = """val n = length (CommandLine.arguments ())
val empty = List.tabulate (n, fn i => i)
exception Other
fun deep 0 f = f () | deep k f = 1 + deep (k - 1) f
fun passing f = deep 3 f handle Other => 0
fun cleaning f = f () handle e => (ignore (hd empty handle Empty => 0); raise e)
"""

# The exception's message, and an expression that raises it from its own start.
FAULTS = [
    ("Fail: why", 'raise Fail "why"'),
    ("Div", "1 div n"),
    ("Overflow", "valOf Int.maxInt + (n + 1)"),
    ("Subscript", "Array.sub (Array.array (n, 0), 2)"),
    ("Match", "case empty of x :: _ => x"),
    ("Empty", "hd empty"),
    ("Subscript", "List.nth (empty, 2)"),
    ("Option", 'valOf (Int.fromString "x")'),
    ("Io", 'TextIO.openIn "missing"; 0'),
]

# Each has the fault on line 8, at column 3.
SURROUNDINGS = [
    "val _ = (\n  {})",
    "val _ = passing (fn () => (\n  {}))",
    "val _ = cleaning (fn () => passing (fn () => (\n  {})))",
    "val _ = (\n  {}) handle Other => 0",
]


def check_places(box: Sandbox, *flags: str) -> None:
    for message, fault in FAULTS:
        for surrounding in SURROUNDINGS:
            program = surrounding.format(fault)
            box.write("a.sml", PRELUDE + program)
            outcome = box.simile("run", "-w", *flags, "a.sml")
            first, *rest = outcome.output.splitlines()
            assert first.startswith(f"unhandled exception: {message}"), (program, outcome)
            assert (rest[0].removesuffix(" in fn"), outcome.status) == ("  raised at a.sml:8:3", 1), (program, outcome)


def test_optimised(box: Sandbox) -> None:
    check_places(box)


def test_unoptimised(box: Sandbox) -> None:
    check_places(box, "-O0")


def test_the_vm(box: Sandbox) -> None:
    check_places(box, "--engine=vm", "--no-cache")


def test_stored_bytecode(box: Sandbox) -> None:
    box.write("a.sml", "fun f (x :: _) = x\nval () = f (map ignore (CommandLine.arguments ()))")
    expect(box.simile("build", "-w", "--engine=vm", "a.sml"))
    expect(box.simile("run", "a.smb"), box.simile("run", "-w", "a.sml").output, 1)


def test_built_program_needs_no_source(box: Sandbox) -> None:
    box.write("é b.sml", '\ufeffval s = "é"\r\nval t = "é" val [x] = explode (s ^ t)')
    expect(box.simile("build", "-w", "é b.sml", "-o", "a"))
    (box.folder / "é b.sml").unlink()
    expect(box.run("./a"), "unhandled exception: Bind\n  raised at é b.sml:2:23\n", 1)


def test_history(box: Sandbox) -> None:
    box.write("a.sml", """fun show e = print (String.concatWith "," (MLton.Exn.history e) ^ ";")
val () = ignore (List.nth ([1], 4)) handle e => (print "caught "; show e; show (Fail "new"))
""")
    expect(box.simile("run", "a.sml"), "caught a.sml:2:18;;")
