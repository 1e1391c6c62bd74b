"""`simile fmt`. The files in tests/format are the style, at a width of 72."""

import random
import re
import stat
from pathlib import Path

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import TESTS

STYLE = sorted((TESTS / "format").iterdir())
WITHOUT_COMMENTS = [path for path in STYLE if path.stem != "comments"]
WIDTH = "--width=72"
UNTIDY, TIDY = "val  x=\n1 (* a\n     b *)", "val x = 1 (* a\n             b *)\n"
TOKEN = re.compile(r'\S*[./]\w\S*(?<![,;)])|#?"[^"]*"|#\[|\.\.\.|[\w\'~]+|[-!%&$#+/:<=>?@^|*]+|\S')
GAPS = ["\n", "\n\n\n", "\t", " (* a *) ", " (* b *)\n", "\n(* c *) ", "\n(* d *)\n", "\n\n(* e *)\n\n",
        " (* f\n\tg *) ", "\n   (* h\n    * i *)\n", " (* a comment that is wider than a narrow line *) "]


def formatted(box: Sandbox, path: Path, text: str) -> str:
    outcome = box.simile("fmt", WIDTH, "--stdin-name", path.name, stdin=text)
    assert outcome.status == 0, outcome
    return outcome.output


def test_style_is_stable(box: Sandbox) -> None:
    expect(box.simile("fmt", WIDTH, "--check", str(TESTS / "format")))


def test_a_fixity_ends_with_its_scope(box: Sandbox) -> None:
    def last_declaration(before: str) -> str:
        text = f"infix 1 -- {before} val total = {'a' * 30} + {'b' * 30} -- {'c' * 30} + d"
        return formatted(box, Path("a.sml"), text).partition("val total")[2]

    assert last_declaration("local in infix 9 -- end") == last_declaration("infix 9 --") != last_declaration("")
    for other in ["structure S = struct infix 9 -- end", "local infix 9 -- in end", "val y = let infix 9 -- in 1 end",
                  "structure S = F (infix 9 --)", "structure S = let infix 9 -- in T end"]:
        assert last_declaration(other) == last_declaration(""), other


def test_layout_comes_from_the_tokens(box: Sandbox) -> None:
    for path in WITHOUT_COMMENTS:
        text = path.read_text()
        for gap in (" ", "\n"):
            paragraphs = [gap.join(TOKEN.findall(part)) for part in text.split("\n\n")]
            assert formatted(box, path, "\n\n\n".join(paragraphs)) == text, path


def test_comments_follow_the_code(box: Sandbox) -> None:
    path = TESTS / "format" / "comments.sml"
    text = path.read_text()
    assert formatted(box, path, text.replace("\n", "\n     ")) == text


def test_comments_anywhere_are_kept_and_settle_at_once(box: Sandbox) -> None:
    generator = random.Random(1)
    for width in ("20", "45", "100"):
        visible = {}
        for number in range(200):
            sample = generator.choice(WITHOUT_COMMENTS)
            density = generator.choice((0.02, 0.2, 0.9))
            text = ""
            for token in TOKEN.findall(sample.read_text()):
                count = generator.randint(1, 3) if generator.random() < density else 0
                in_keyword = token.startswith("_") or text.endswith(("_import", "_symbol", "_address", "_export"))
                text += ("" if in_keyword else "".join(generator.choices(GAPS, k=count))) + " " + token
            visible[box.write(f"{width}/{number}{sample.suffix}", text)] = "".join(text.split())
        expect(box.simile("fmt", "--width", width, width))
        expect(box.simile("fmt", "--width", width, "--check", width))
        for path, characters in visible.items():
            assert "".join(path.read_text().split()) == characters, path


def test_folders(box: Sandbox) -> None:
    taken = [box.write(name, UNTIDY) for name in ("my src/a.sml", "my src/deep/b.sig", "my src/c.fun")]
    left = [box.write(name, UNTIDY) for name in ("my src/notes.txt", "my src/.git/d.sml", "outside.sml")]
    (box.folder / "my src/link.sml").symlink_to(left[-1])
    project = box.write("my src/all.mlb", "a.sml c.fun")
    expect(box.simile("fmt", "my src"))
    assert [path.read_text() for path in taken + left] == [TIDY] * 3 + [UNTIDY] * 3
    assert project.read_text() == "a.sml\nc.fun\n"


def test_links_and_permissions_survive(box: Sandbox) -> None:
    target = box.write("a.sml", UNTIDY)
    target.chmod(0o776)
    (box.folder / "link.sml").symlink_to(target)
    expect(box.simile("fmt", "link.sml"))
    assert target.read_text() == TIDY and stat.S_IMODE(target.stat().st_mode) == 0o776
    written = target.stat().st_ino
    expect(box.simile("fmt", "a.sml"))
    assert target.stat().st_ino == written


def test_line_endings_and_byte_order_mark(box: Sandbox) -> None:
    for mark, ending in (("", "\r\n"), ("\ufeff", "\r\n"), ("\ufeff", "\n"), ("", "\r")):
        path = box.write("a.sml", mark + UNTIDY.replace("\n", ending))
        expect(box.simile("fmt", "a.sml"))
        assert path.read_bytes() == (mark + TIDY.replace("\n", ending)).encode()


def test_check_shows_the_diff(box: Sandbox) -> None:
    same = "".join(f"val x{i} = {i}\n" for i in range(8))
    text = f"val a=1\n{same}\n\nval b =\n2"
    path = box.write("a.sml", text)
    expect(box.simile("fmt", "--check", "a.sml"),
           "--- a.sml\t(as it is)\n+++ a.sml\t(formatted)\n"
           "@@ -1,4 +1,4 @@\n-val a=1\n+val a = 1\n val x0 = 0\n val x1 = 1\n val x2 = 2\n"
           "@@ -8,6 +8,4 @@\n val x6 = 6\n val x7 = 7\n \n-\n-val b =\n-2\n"
           "\\ No newline at end of file\n+val b = 2\n", 1)
    assert path.read_text() == text


def test_a_file_that_does_not_parse_is_left_alone(box: Sandbox) -> None:
    bad, project = box.write("a.sml", "val  x = (1"), box.write("b.mlb", "local  a.sml")
    good = box.write("c.sml", UNTIDY)
    expect_mention(box.simile("fmt", "missing.sml", "."), "missing.sml", "a.sml:1:12: error", "b.mlb:1:13: error")
    assert (bad.read_text(), project.read_text(), good.read_text()) == ("val  x = (1", "local  a.sml", TIDY)
    expect_mention(box.simile("fmt", "--width=wide"), "--width takes a number", status=2)


def test_small_inputs(box: Sandbox) -> None:
    for text, wanted in (("", ""), (" \n\n", ""), ("(* é *)", "(* é *)\n"), ("; ;1 ;", ";;\n1;\n"),
                         ("val x=1 (*) to the end\nval y=2", "val x = 1 (*) to the end\nval y = 2\n"),
                         ("(*) val  x *) val  y = 2", "(*) val  x *)\nval y = 2\n"),
                         ("val x = a  within  b ! c", "val x = a within b ! c\n")):
        expect(box.simile("fmt", stdin=text), wanted)


def test_long_and_deep_inputs(box: Sandbox) -> None:
    box.write("long.sml", "val x = " + " + ".join(["f 1"] * 50_000) + " val y = [" + "1," * 50_000 + "1]")
    deep = box.write("deep.sml", "val x = " + "let val y = 1 in " * 5_000 + "y" + " end" * 5_000)
    expect(box.simile("fmt", "."))
    expect(box.simile("fmt", "--check", "."))
    assert max(map(len, deep.read_text().splitlines())) < 120


def test_the_manual_shows_the_style(box: Sandbox) -> None:
    example = (TESTS.parent / "docs" / "fmt.md").read_text().split("```sml\n")[1].split("```")[0]
    expect(box.simile("fmt", stdin=example.replace("\n  ", "\n")), example)


def test_a_project_file_is_never_taken_for_source(box: Sandbox) -> None:
    basis = box.write("A.MLB", "$(SML_LIB)/basis/basis.mlb   a.sml")
    expect(box.simile("fmt", "A.MLB"))
    assert basis.read_text() == "$(SML_LIB)/basis/basis.mlb\na.sml\n"
    for name in ["a.cm", "B.CM"]:
        description = box.write(name, "Group is\n  $/basis.cm\n  a.sml\n")
        expect_mention(box.simile("fmt", name), f"cannot format `{name}`")
        assert description.read_text() == "Group is\n  $/basis.cm\n  a.sml\n"
