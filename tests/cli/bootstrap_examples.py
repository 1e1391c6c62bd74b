"""The recipes in examples/bootstrap and recipes/."""

import re

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import ROOT, Outcome, expect_same

EXAMPLES = ROOT / "examples/bootstrap"


def run(box: Sandbox, recipe: str) -> Outcome:
    return box.simile("bootstrap", "run", str(EXAMPLES / recipe), "--work-dir", "work")


def printed(box: Sandbox, step: str) -> str:
    return (box.folder / "work" / step / "printed").read_text()


def test_tiny(box: Sandbox) -> None:
    expect_mention(run(box, "tiny/tiny.toml"), "run sum on tinyi on vm", "from C to x86-64 with cc", status=0)
    assert printed(box, "interpreted.tinyi.2") == "8\n"
    expect(box.run("work/compiled"), "8\n")


def test_quine(box: Sandbox) -> None:
    expect_mention(run(box, "quine/quine.toml"), "Every goal is reached", status=0)
    expect(box.run("work/quine"), (EXAMPLES / "quine/quine.sml").read_text())


def test_polyglot(box: Sandbox) -> None:
    expect_mention(run(box, "polyglot/polyglot.toml"), "Every goal is reached", status=0)
    assert printed(box, "polyglot.simile.2") == printed(box, "polyglot.python.1") == "1 1 2 6 24 120 720\n"


def test_diverse_routes_agree(box: Sandbox) -> None:
    expect_mention(run(box, "literate/diverse.toml"), "stage 1 and stage 2 are equal",
                   "stage 2 and stage 3 are equal", "the route from sed and the route from awk are equal", status=0)


def test_a_trojan_survives_the_fixed_point_but_not_the_diverse_route(box: Sandbox) -> None:
    expect_mention(run(box, "literate/trojan.toml"),
                   "the route from infected and the route from sed differ at byte 1")
    tampered = box.simile("run", "work/unlit.infected.2/unlit.sml", stdin="> val x = 1\n")
    expect(tampered, 'val x = 1\nval () = print "Gotcha!\\n"\n')


def test_mlton_trusts_no_other_standard_ml(box: Sandbox) -> None:
    expect_mention(box.simile("bootstrap", "plan", str(ROOT / "recipes/mlton.toml")), "stage 3: compile mlton",
                   "trusted: ar, as, bash, cc, cmp, cp, grep, ld, make, patch, ranlib, sed, sh, simile, tar\n",
                   status=0)


def test_drawn_steps_are_numbered_without_gaps(box: Sandbox) -> None:
    for arguments, count in [([str(EXAMPLES / "acorn/from_scratch.toml")], 8),
                             ([str(ROOT / "recipes/mlton.toml"), "--goal", "mlton"], 3)]:
        drawn = box.simile("bootstrap", "draw", *arguments).output
        wanted = [str(number + 1) for number in range(count)]
        assert re.findall(r"^(\d+)\. ", drawn, re.MULTILINE) == wanted
        assert sorted(re.findall(r"─\((\d+)\)─", drawn)) == wanted


def test_the_manual_shows_what_draw_makes(box: Sandbox) -> None:
    tiny, mlton = EXAMPLES / "tiny/tiny.toml", ROOT / "recipes/mlton.toml"
    for recipe, goal in [(tiny, "interpreted"), (tiny, "tinyc"), (tiny, "compiled"), (mlton, "mlton")]:
        expect(box.simile("bootstrap", "draw", str(recipe), "--goal", goal, "-o", "drawn.svg"))
        expect_same((ROOT / f"docs/images/bootstrap_{goal}.svg").read_text(),
                    (box.folder / "drawn.svg").read_text(), "drawn")
