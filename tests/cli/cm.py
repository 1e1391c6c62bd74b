"""SML/NJ's .cm files: order, exports, anchors, conditions, tools and --main."""

import os
import random

from harness.command_line import Sandbox, expect, expect_mention


def noisy(name: str, body: str = "") -> str:
    return f'structure {name} = struct {body} val () = print "{name} " end'


def write_all(box: Sandbox, files: dict[str, str]) -> None:
    for name, text in files.items():
        box.write(name, text)


def test_sources_run_after_those_that_they_use(box: Sandbox) -> None:
    uses = ["val _ = {}.x", "open {}", "structure S = {}", "local open {} in end", "type u = {}.t",
            "val _ = let open {} in x end", "exception F = {}.E", "fun f {}.E = () | f _ = ()",
            "structure T : sig type t end where type t = {}.t = struct type t = int end"]
    generator = random.Random(1)
    for _ in range(5):
        names = [f"M{i}" for i in range(20)]
        generator.shuffle(names)
        for i, name in enumerate(names):
            needed = names[i - 1:i] + generator.sample(names[:i], min(i, 2))
            body = " ".join(generator.choice(uses).format(each) for each in needed)
            box.write(f"{name}.sml", noisy(name, f"{body} val x = 0 type t = int exception E"))
        box.write("a.cm", "Group is $/basis.cm " + " ".join(f"{name}.sml" for name in sorted(names)))
        expect(box.simile("run", "a.cm"), " ".join(names) + " ")


def test_a_name_bound_inside_a_file_needs_no_other(box: Sandbox) -> None:
    box.write("parts.sml", """
        signature PARTS = sig structure Top : sig val x : int end end
        functor Parts () : PARTS = struct structure Top = struct val x = 1 end end
        structure Parts = Parts ()""")
    box.write("top.sml", "structure Top = struct open Low end structure Path = Low")
    box.write("a.cm", "Group is top.sml low.sml parts.sml")
    for low in ("structure Low = struct open Parts val y = Top.x end",
                "structure Low = struct val y = let open Parts in Top.x end end",
                "structure Low = struct local in open Parts end val y = Top.x end",
                "structure Low = struct structure P = Parts () open P val y = Top.x end",
                "structure Low = struct open OS val y = Path.base end",
                "functor F (Top : PARTS) = Top.Top structure Low = F (Parts)",
                "functor F (include PARTS) = Top structure Low = F (Parts)"):
        box.write("low.sml", low)
        expect(box.simile("check", "a.cm"))
    box.write("low.sml", "structure Low = struct local open Parts in end val y = Top.x end")
    expect_mention(box.simile("check", "a.cm"), "[import-cycle]", "needs `low.sml`", "needs `top.sml`")


def test_a_source_may_extend_the_module_that_it_hides(box: Sandbox) -> None:
    write_all(box, {
        "a.cm": "Group is main.sml list.sml $/basis.cm",
        "list.sml": 'structure List = struct open List val mine = concat [["a"], ["b"]] end',
        "main.sml": "val () = List.app print List.mine"})
    expect(box.simile("run", "a.cm"), "ab")


def test_only_what_the_exports_need_is_compiled(box: Sandbox) -> None:
    write_all(box, {
        "a.cm": "Library structure Main is main.sml ill-typed.sml lib/lib.cm sub/sub.cm",
        "main.sml": noisy("Main", "open Public Sub"),
        "ill-typed.sml": "structure Unused = struct val x = 1 + true end",
        "lib/lib.cm": "Library (1.2) structure Public structure Spare is public.sml hidden.sml spare.sml",
        "lib/public.sml": noisy("Public", "open Hidden"),
        "lib/hidden.sml": noisy("Hidden"),
        "lib/spare.sml": noisy("Spare"),
        "sub/sub.cm": "GROUP (../a.cm) IS sub.sml ../lib/lib.cm",
        "sub/sub.sml": noisy("Sub", "open Public")})
    expect(box.simile("run", "a.cm"), "Hidden Public Sub Main ")
    box.write("main.sml", noisy("Main", "open Hidden"))
    expect_mention(box.simile("check", "a.cm"), "unbound structure `Hidden`")


def test_signatures_may_define_structures(box: Sandbox) -> None:
    write_all(box, {
        "a.cm": "Group is main.sml user.sml frame.sml",
        "frame.sml": """signature FRAME = sig type t structure In : sig type 'a u val x : t u end end
            structure Frame :> FRAME = struct type t = int structure In = struct type 'a u = 'a val x = 1 end end""",
        "main.sml": 'val () = (ignore [User.F.In.x, User.G.In.x, Frame.In.x]; print "same")'})
    for signature, error in [
        ("sig structure F : FRAME = Frame and G : FRAME = F end", ""),
        ("sig structure F : FRAME and G : FRAME end where F = Frame and G = Frame", ""),
        ("sig structure F : FRAME = Frame and G : FRAME end", "[type-mismatch]"),
        ("sig structure F : FRAME = Frame.In and G : FRAME end", "`Frame.In` has no type `t`"),
        ("sig structure F : sig eqtype t end = Frame end", "must admit equality"),
    ]:
        box.write("user.sml", f"structure User :> {signature} = struct structure F = Frame and G = Frame end")
        expect_mention(box.simile("run", "a.cm"), error or "same", status=1 if error else 0)
    expect_mention(box.simile("check", "--strict", "a.cm"), "[syntax]")


def test_sets_of_exports(box: Sandbox) -> None:
    write_all(box, {f"{name}.sml": noisy(name) for name in "ABGL"})
    write_all(box, {"g.cm": "Group is G.sml", "l.cm": "Library structure L is L.sml"})
    for exports, output in [
        ("", "A B G "), ("source(-)", "A B "), ("source(./B.sml) group(-)", "B G "),
        ("library(l.cm) structure List", "L "), ("source(-) - structure A", "B "),
        ("(source(-) group(g.cm)) * (structure G structure L)", "G "),
        ("\n#if defined(structure L)\nstructure A\n#else\nstructure B\n#endif\n", "A "),
    ]:
        box.write("a.cm", f"Group {exports} is A.sml B.sml g.cm l.cm")
        expect(box.simile("run", "a.cm"), output)


def test_conditions(box: Sandbox) -> None:
    write_all(box, {f"{name}.sml": noisy(name) for name in ("First", "Yes", "No")})
    for condition, holds in [
        ("defined(NEW_CM) andalso not defined (UNKNOWN)", True), ("UNKNOWN", False),
        ("SMLNJ_VERSION * 100 + SMLNJ_MINOR_VERSION >= 11030 (* recent *)", True),
        ("1 + 2 * 3 == 7 && ~7 div 2 = ~4 && -7 % 2 != -1", True), ("10 - 3 - 2 <> 5 || !(1 < 2)", False),
        ("defined(structure First) andalso defined(signature LIST)", True), ("defined(structure Yes)", False),
        ("defined(UNKNOWN) andalso 10 div UNKNOWN > 1", False), ("1 || (65536 * 65536 && 1 % 0)", True),
        ("0 && 1 / 0 || 2 + 2 == 4", True),
    ]:
        box.write("a.cm", f"Group is First.sml\n#if 0\n#if 1 / 0\n#error no\n#else\nabsent.sml\n#endif\n"
                          f"# elif {condition}\nYes.sml\n#else\nNo.sml\n#endif")
        expect(box.simile("run", "a.cm"), "First Yes " if holds else "First No ")


def test_the_syntax_tree_shows_where_for_structures(box: Sandbox) -> None:
    write_all(box, {"a.cm": "Group is a.sml", "a.sml": """structure B = struct end
signature S = sig structure A : sig end = B end where A = B"""})
    expect_mention(box.simile("emit", "ast", "a.cm"), "(where (sig) (structure B))", "(structure A B)", status=0)


def test_anchors_and_libraries(box: Sandbox) -> None:
    write_all(box, {
        "vendor/v.cm": "Group is v.sml", "vendor/v.sml": noisy("V"),
        "inner.cm": "Library structure V is $ven/v.cm",
        "bound.cm": "Group structure V is inner.cm (bind:(anchor:ven value:vendor))",
        "short.cm": "Group structure V is $/v.cm",
        "sml/mlyacc-lib/mlyacc-lib.mlb": "$(SML_LIB)/basis/basis.mlb ../../vendor/v.sml",
        "yacc.cm": "Library library($/ml-yacc-lib.cm) is $/ml-yacc-lib.cm"})
    expect(box.simile("run", "--path-var", "ven=vendor", "inner.cm"), "V ")
    expect(box.simile("run", "bound.cm"), "V ")
    expect(box.simile("run", "--lib-dir", "vendor", "short.cm"), "V ")
    expect(box.simile("run", "--lib-dir", "sml", "yacc.cm"), "V ")
    expect_mention(box.simile("run", "inner.cm"), "inner.cm:1:24:", "--path-var ven=DIR")


def test_mistakes_are_located(box: Sandbox) -> None:
    write_all(box, {"a.sml": noisy("A"), "b.sml": noisy("A"), "bad.sml": "structure B = struct"})
    for description, message in [
        ("a.sml", "expected `Group` or `Library`"), ("Group a.sml", "expected `is`"),
        ("Library structure is a.sml", "expected"), ("Library structure B is a.sml", "no member defines"),
        ("Library source(b.sml) is a.sml", "not among the members"), ("Group is a.cm", "its own members"),
        ("Group is a.sml b.sml", "two members define the structure `A`"), ("Group is c.sml", "cannot read"),
        ("Group is a.txt", "what kind of file"), ("Group is a.sml : noweb", "no tool `noweb` [tool]"),
        ("Group is a.sml (", "expected `)`"), ("Group is dir\\a.sml", "separates its folders"),
        ("Group is\n#if 1\n", "has no `#endif`"), ("Group is\n#endif", "has no `#if`"),
        ("Group is\n#if 1 +\n#endif", "expected a value"), ("Group is\n#if 1 div 0\n#endif", "by zero"),
        ("Group is\n#error too old", "too old"), ("Group is\n#if " + "(" * 100_000, "nested too deeply"),
        ("Group " + "(" * 100_000 + " is", "nested less deeply"),
    ]:
        box.write("a.cm", description)
        expect_mention(box.simile("check", "a.cm"), "a.cm:", message)
    box.write("a.cm", "Library structure B is bad.sml")
    outcome = box.simile("check", "a.cm")
    assert outcome.output.startswith("bad.sml:1:") and outcome.output.count("error:") == 1


def test_descriptions_however_they_were_saved(box: Sandbox) -> None:
    box.write("Données (1)/my source.sml", noisy("A"))
    text = '(* café *)\nGroup is\n#if defined(NEW_CM)\n\t"my source.sml"\n#endif\n'
    for saved in (text, text.replace("\n", "\r\n"), "\ufeff" + text, text.rstrip()):
        box.write("Données (1)/a.cm", saved)
        expect(box.simile("run", "Données (1)/a.cm"), "A ")
    write_all(box, {"A.CM": "Group is B.MLB", "B.MLB": "$(SML_LIB)/basis/basis.mlb B.SML", "B.SML": noisy("B")})
    expect(box.simile("run", "A.CM"), "B ")


def test_outside_generators_run_when_their_input_is_newer(box: Sandbox) -> None:
    box.write("bin/ml-ulex", '#!/bin/sh\necho lexing\nread -r text <"$1"\necho "$text" >"$1.sml"\n'
                             '[ "$text" != bad ]').chmod(0o755)
    box.write("bin/mlantlr", '#!/bin/sh\nread -r text <imported\necho "$text" >"$1.sml"').chmod(0o755)
    write_all(box, {"my app/a.cm": "Group is sub/a.grm : ml-antlr -a : ML-ULex", "my app/sub/a.grm": "",
                    "my app/imported": "structure G = L", "my app/-a": noisy("L")})
    tools, none = {"PATH": "bin"}, {"PATH": "nowhere"}
    expect_mention(box.simile("run", "my app/a.cm", env=none), "`mlulex` or `ml-ulex`", "apt install ml-lpt")
    expect(box.simile("run", "my app/a.cm", env=tools), "lexing\nL ")
    expect(box.simile("run", "my app/a.cm", env=tools), "L ")

    box.write("my app/-a", "bad\n")
    os.utime(box.folder / "my app/-a.sml", (0, 0))
    expect_mention(box.simile("run", "my app/a.cm", env=tools), "`ml-ulex` failed")
    expect_mention(box.simile("run", "my app/a.cm", env=none), "warning:", "older code", "L ", status=0)
    assert not list(box.folder.glob("my app/.simile*"))


def test_main(box: Sandbox) -> None:
    box.write("a.cm", "Group is main.sml")
    box.write("main.sml", """structure Main = struct fun main (_, words) = (app print words; 3) val other = 1 end
                             structure CommandLine = struct end""")
    expect(box.simile("build", "--main", "Main.main", "a.cm"))
    expect(box.run("./a", "x", "y"), "xy", status=3)
    expect(box.simile("run", "--main", "Main.main", "main.sml", "--", "z"), "z", status=3)
    expect_mention(box.simile("build", "--main", "Main.man", "a.cm"), "--main:1:", "did you mean `Main.main`")
    expect_mention(box.simile("build", "--main", "Main.man", "a.cm"), "1 | Main.man\n")
    expect(box.simile("build", "--main", "Main.other", "a.cm"), """\
--main:1:1: error: the main function must have the type `string * string list -> OS.Process.status` [type-mismatch]
1 | Main.other
  | ^^^^^^^^^^ this has type `int`
""", status=1)


def test_a_main_that_nothing_calls(box: Sandbox) -> None:
    box.write("a.cm", "Group is main.sml")
    box.write("main.sml", "structure Main = struct fun main (_, _) = OS.Process.success end")
    expect_mention(box.simile("build", "a.cm"), "main.sml:1:29: warning: nothing calls `Main.main`",
                   "add `--main Main.main`", status=0)
    expect(box.simile("build", "main.sml"))
    for body in ['fun main (_, _) = OS.Process.success val _ = main ("", [])', "fun main () = ()"]:
        box.write("main.sml", f"structure Main = struct {body} end")
        expect(box.simile("build", "a.cm"))


def test_an_argument_before_the_dashes(box: Sandbox) -> None:
    box.write("a.cm", "Group is main.sml")
    box.write("main.sml", "structure Main = struct fun main (_, _) = OS.Process.success end")
    box.write("fib.tig", "/* Fibonacci */\nlet function fib (n : int) : int = n\nin fib (3) end\n}")
    for argument in ["fib.tig", "10"]:
        outcome = box.simile("run", "a.cm", "--main", "Main.main", argument)
        expect_mention(outcome, "the program's arguments go after `--`")
        assert outcome.output.count("error:") <= 1, outcome
    box.write("driver.ml", 'val () = print "driven"')
    expect(box.simile("run", "a.cm", "driver.ml"), "driven")


def test_a_member_that_is_also_used(box: Sandbox) -> None:
    write_all(box, {"a.sml": "structure A = struct datatype t = C end",
                    "b.sml": 'use "./a.sml";\nstructure B = struct fun f A.C = 1 end',
                    "m.sml": "structure M = struct val x = B.f A.C end", "a.cm": "Group is a.sml b.sml m.sml"})
    expect_mention(box.simile("check", "a.cm"), "a.sml` was loaded twice", "both types are declared here")
