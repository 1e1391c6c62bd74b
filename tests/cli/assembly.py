"""`simile build -S`, and the later stages of `simile emit`."""

from harness.command_line import Sandbox, expect, expect_mention
from harness.golden import read
from harness.model import TESTS

SOURCE = """fun total [] = 0
  | total (x :: xs) = x + total xs\t(* " /* *)\r
val n = length (CommandLine.arguments ())
val () = print (Int.toString (total (List.tabulate (n + 4, fn i => i))))
val _ = 1 div n
"""
OUTPUT = "6unhandled exception: Div\n  raised at 1 a.sml:5:9\n"


def test_assembles_and_links(box: Sandbox) -> None:
    box.write("1 a.sml", SOURCE)
    expect(box.simile("build", "-S", "1 a.sml"))
    assert "## 1 a.sml:2: | total (x :: xs) = x + total xs" in (box.folder / "1 a.s").read_text()
    expect(box.run("as", "--fatal-warnings", "1 a.s", "-o", "a.o"))
    for file in ("1 a.s", "a.o"):
        expect(box.simile("build", file, "-o", "a"))
        expect(box.run("./a", env={"SIMILE_GC_STRESS": "1"}), OUTPUT, 1)


def test_assembly_behaves_as_the_image_does(box: Sandbox) -> None:
    for path in sorted((TESTS / "golden" / "native").glob("*.sml")):
        box.write("a.sml", read(path).source)
        expect(box.simile("build", "-S", "a.sml"))
        expect(box.simile("build", "a.s"))
        expect(box.run("./a"), box.simile("run", "a.sml").output)


def test_refuses_other_assembly(box: Sandbox) -> None:
    box.write("a.s", "nop\n")
    expect_mention(box.simile("build", "a.s"), "does not come from `simile build -S`")


def test_emit_leaves_out_the_library_unless_asked(box: Sandbox) -> None:
    box.write("a.sml", SOURCE)
    for stage in ("lambda", "ssa", "asm"):
        own = box.simile("emit", stage, "a.sml").output
        assert "total" in own and "simile_drain_buffers" not in own, own
        assert "simile_drain_buffers" in box.simile("emit", stage, "--all", "a.sml").output
