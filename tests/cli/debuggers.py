"""What `build -g` tells gdb and binutils."""

import re

from harness.command_line import Sandbox, expect, expect_mention, in_shell
from harness.model import ROOT

PROGRAM = """structure Walk =
struct
  fun twice f x = f (f x)
  fun leaf 0 = (print "here\\n"; 0)
    | leaf n = 1 + middle (n - 1)
  and middle n =
    length (List.tabulate (1000, fn i => i)) * leaf n
end
val depth = 20000 + length (CommandLine.arguments ())
val () = print (Int.toString (Walk.leaf depth handle Overflow => 0))
"""

CALLBACK = """val () = _export "inner" : (int -> int) -> unit; (fn n => (print "here\\n"; n + 1))
fun outer n = 2 * (_import "through" reentrant : int -> int;) n
val () = print (Int.toString (outer 1))
"""


def in_gdb(box: Sandbox, *commands: str) -> str:
    return box.run("gdb", "-nx", "-batch", *(word for each in commands for word in ("-ex", each)), "./a").output


def test_the_code_is_the_same(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    for name, flags, section in (("plain", "", ".simile_text"), ("debug", "-g", ".text")):
        expect(box.simile("build", *flags.split(), "a.sml", "-o", name))
        expect(box.run("objcopy", "--dump-section", f"{section}={name}.text", name, "copy"))
    expect(box.run("cmp", "plain.text", "debug.text"))
    expect(box.run("strip", "debug"))
    expect(box.run("./debug"), "here\n0")


def test_dwarf_is_well_formed(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    for program in (str(ROOT / "examples/debugging/slow.sml"), "a.sml"):
        expect(box.simile("build", "-g", program, "-o", "a"))
        verdict = box.run("llvm-dwarfdump", "--verify", "a")
        assert verdict.status == 0 and "No errors" in verdict.output and "warning" not in verdict.output, verdict
    symbol = re.search(r"^(\w+) . Walk\.leaf", box.run("nm", "a").output, re.MULTILINE)
    assert symbol
    expect_mention(box.run("addr2line", "-f", "-e", "a", symbol[1]), "Walk.leaf", "a.sml:", status=0)


def test_gdb_walks_a_stack_that_has_been_collected(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM.replace("20000", "2000"))
    expect(box.simile("build", "-g", "a.sml"))
    calls = in_gdb(box, "catch syscall write", "run", "bt")
    assert len(re.findall(r"Walk\.middle .*a\.sml:7", calls)) == 2000, calls[:3000]
    assert re.search(r"a\.sml:10\n(.*\n)*.* main ", calls), calls[-3000:]


def test_gdb_breaks_on_a_line_and_steps(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    expect(box.simile("build", "-g", "-O0", "a.sml"))
    said = in_gdb(box, "break a.sml:5", "run", "step", "step", "step", "bt 2")
    assert re.search(r"Breakpoint 1[.\d]*, Walk.leaf .*a.sml:5\n(.*\n)*.*Walk.middle .*a.sml:[67]", said), said


def test_gdb_crosses_between_c_and_ml(box: Sandbox) -> None:
    box.write("a.sml", CALLBACK)
    box.write("c.c", "long inner(long);\nlong through(long n) { return inner(n) + 1; }\n")
    expect(box.simile("build", "-g", "--default-ann", "allowFFI true", "--link", "c.c", "a.sml"))
    calls = in_gdb(box, "catch syscall write", "run", "bt")
    assert re.search(r"a\.sml:1\n(.*\n)*.* through (.*\n)*.*outer .*a\.sml:2\n(.*\n)*.* main ", calls), calls


def test_the_working_folder_may_be_gone(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print "here"')
    script = 'top=$PWD; mkdir gone; cd gone; rmdir ../gone; "$@" "$top/a.sml" -o "$top/a"'
    expect(in_shell(box, script, "build", "-g"))
    expect(box.run("./a"), "here")
