"""`simile simplify`. tests/golden/simplify has its rewrites."""

from harness.command_line import Sandbox, expect, expect_mention


def test_earlier_files_are_only_read(box: Sandbox) -> None:
    box.write("a.sml", "val base = 40")
    box.write("b.sml", "val answer = base + (1 + 1)")
    expect(box.simile("simplify", "a.sml", "b.sml"), "val answer = base + 2\n")
    box.write("a.mlb", "a.sml")
    expect_mention(box.simile("simplify", "a.mlb"), "must be a source file", status=2)


def test_errors_and_empty_files(box: Sandbox) -> None:
    box.write("a.sml", "val x = 1 + y")
    expect_mention(box.simile("simplify", "a.sml"), "a.sml:1:13: error")
    box.write("a.sml", "")
    expect(box.simile("simplify", "a.sml"))


def test_as_it_was_saved(box: Sandbox) -> None:
    box.write("my café.sml", '\ufeffval s = "é"\r\nval\tn = size s + 1')
    expect(box.simile("simplify", "my café.sml"), 'val s = "é"\r\nval n = 3\r\n')


def test_growth_is_bounded(box: Sandbox) -> None:
    box.write("a.sml", 'fun f0 x = (print "."; x)\n' + "".join(
        f"fun f{i + 1} x = f{i} (f{i} x)\n" for i in range(60)) + "val () = f3 ()\n")
    outcome = box.simile("simplify", "a.sml")
    assert outcome.status == 0 and len(outcome.output) < 50_000
    box.write("b.sml", outcome.output)
    expect(box.simile("run", "b.sml"), "." * 8)


def test_every_place_is_finished_however_many_fail(box: Sandbox) -> None:
    """In each function, one rewrite leaves a scope, one opens an abstract type and one loses a type."""
    def program(three: str) -> str:
        return ("local val hidden = ref 0 in fun leaks x = x + !hidden end\n"
                "structure A :> sig type t val make : int -> t end = struct type t = int fun make x = x + 1 end\n"
                "structure S = struct\n" + "".join(
                    f"fun f{i} x y = (leaks y, A.make y, if true then y else size x, {three})\n" for i in range(300))
                + "end\n")

    box.write("a.sml", program("1 + 2"))
    box.write("wanted.sml", program("3"))
    assert box.simile("fmt", "wanted.sml").status == 0
    expect(box.simile("simplify", "a.sml"), (box.folder / "wanted.sml").read_text())


def test_long_chains_are_finished(box: Sandbox) -> None:
    links = range(500)
    box.write("a.sml", "fun f x0 = let " + "".join(f"val x{i + 1} = SOME x{i} " for i in links) + "in 1 end")
    expect(box.simile("simplify", "a.sml"), "fun f x0 = 1\n")
    box.write("a.sml", "fun f x0 = " + "".join(f"case SOME x{i} of NONE => 0 | SOME x{i + 1} => " for i in links)
              + "x500 + 1")
    expect(box.simile("simplify", "a.sml"), "fun f x0 = x0 + 1\n")


def test_an_effect_is_neither_repeated_nor_dropped_by_a_nested_rewrite(box: Sandbox) -> None:
    box.write("a.sml", 'fun say s = (print s; print ""; print ""; print ""; print ""; print ""; print ""; size s)\n'
                       'val a = (fn x => (fn y => y + y) x) (say "a")\n'
                       'val b = (fn x => (fn _ => 0) x) (say "b")\n'
                       'val c = (fn x => (fn y => say "d" + y) x) (say "c")\n')
    box.write("b.sml", box.simile("simplify", "a.sml").output)
    assert "fn" not in (box.folder / "b.sml").read_text()
    expect(box.simile("run", "b.sml"), "abcd")


def test_a_project_is_refused_however_its_suffix_is_written(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct end")
    for name, text in {"A.MLB": "a.sml", "A.CM": "Group is a.sml"}.items():
        box.write(name, text)
        expect_mention(box.simile("simplify", name), "must be a source file", status=2)
