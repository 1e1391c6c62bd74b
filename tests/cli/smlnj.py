"""What scripts written for SML/NJ expect: Control, CM, `sml`, `ml-build` and the links."""

import os

from harness.command_line import Sandbox, expect, expect_mention

MAIN = """structure Main = struct
  fun main (_, args) = (print (String.concatWith "," args ^ "\\n"); OS.Process.failure)
end"""


def test_settings_change_how_matches_are_reported(box: Sandbox) -> None:
    partial = "fun f 0 = 1;\n"
    expect_mention(box.simile(stdin=partial), "warning:", "val f", status=0)
    for setting in ["Control.MC.matchNonExhaustiveWarn", "Control.printWarnings"]:
        expect(box.simile(stdin=f"val () = {setting} := false;\n{partial}"), "val f = fn : int -> int\n")
    outcome = box.simile(stdin=f"Control.MC.matchNonExhaustiveError := true;\n{partial}f;")
    expect_mention(outcome, "stdIn:2:5: error:", "stdIn:3:1: error: unbound", status=0)


def test_settings_change_what_is_shown(box: Sandbox) -> None:
    expect(box.simile(stdin="val () = Control.Print.linewidth := 200; val x = List.tabulate (16, fn _ => 1000000);"),
           f"val x = [{','.join(['1000000'] * 16)}] : int list\n")
    shout = 'val () = Control.Print.out := {say = print o String.map Char.toUpper, flush = ignore};\n'
    expect(box.simile(stdin=shout + 'val x = (print "a"; 1);'), "aVAL X = 1 : INT\n")
    expect(box.simile(stdin="val () = #set CM.Control.verbose false; #get CM.Control.verbose ();"),
           "val it = false : bool\n")


def test_settings_turn_on_syntax_for_later_inputs(box: Sandbox) -> None:
    box.write("a.sml", "fun lazy twice (Lazy.$ x) = Lazy.$ (2 * x)")
    script = """val () = Control.setSuccML true;
        val n = 1_000; (*) A comment.
        val () = (Control.lazysml := true; use "a.sml");
        val () = Control.setSuccML false;
        val (1000 | 1) = n;
        val s = twice (Lazy.$ n);
        val Lazy.$ m = s;
    """
    expect_mention(box.simile("repl", "-w", stdin=script), "val s = $$ : int ", "val m = 2000 : int", status=0)
    assert "error" not in box.simile(stdin=script).output


def test_anchors_come_from_the_configuration_and_from_the_program(box: Sandbox) -> None:
    box.write("my lib/q.sml", 'structure Q = struct val s = "q" end')
    box.write("my lib/q.cm", "Library structure Q is q.sml")
    box.write("etc/paths", "# Courses\r\nOLD x\r\nCOURSE ../my lib\r\nOLD\r\n")
    box.write(".smlnj-pathconfig", "COURSE my lib")
    box.write("a.cm", "Library structure Q is $COURSE/q.cm")
    box.write("old.cm", "Library structure Q is $OLD/q.cm")
    configured = {"CM_LOCAL_PATHCONFIG": "etc/paths"}
    expect(box.simile("check", "a.cm", env=configured))
    expect(box.simile("check", "a.cm", env={"HOME": str(box.folder)}))
    expect_mention(box.simile("check", "old.cm", env=configured), "`OLD` has no value")
    expect_mention(box.simile("check", "--path-var", "COURSE=x", "a.cm", env=configured), "x/q.cm")
    load = 'CM.autoload "$COURSE/q.cm";\nQ.s;'
    expect_mention(box.simile(stdin=load, env=configured), 'val it = "q"', status=0)
    expect_mention(box.simile(stdin=f'#set (CM.Anchor.anchor "COURSE") (SOME "my lib");\n{load}'),
                   'val it = "q"', status=0)
    expect_mention(box.simile(stdin='CM.make "$/smlnj-lib.cm";'), "val it = true", status=0)


def test_two_projects_share_a_library_until_it_changes(box: Sandbox) -> None:
    box.write("q.sml", 'structure Q = struct datatype t = T val () = print "Q " end')
    box.write("q.cm", "Library structure Q is q.sml")
    box.write("p.sml", 'structure P = struct val t = Q.T val () = print "P " end')
    box.write("p.cm", "Library structure P is q.cm p.sml")
    box.write("script.sml", """CM.make "q.cm"; CM.make "p.cm"; val true = P.t = Q.T; CM.make "p.cm";
        OS.Process.system "echo >>p.sml"; CM.make "p.cm";
        OS.Process.system "echo >>q.sml"; CM.make "p.cm";
        CM.State.reset (); CM.make "q.cm";""")
    expect(box.simile("run", "-w", "script.sml"), "Q P P Q P Q ")


def test_a_project_that_raised_runs_again(box: Sandbox) -> None:
    box.write("a.sml", 'structure A = struct val () = (print "A "; raise Div) end')
    box.write("a.cm", "Group is a.sml")
    box.write("script.sml", 'CM.make "a.cm" handle Div => false;' * 2)
    expect(box.simile("run", "script.sml"), "A A ")


def test_members_choose_their_dialect(box: Sandbox) -> None:
    box.write("n.sml", "structure N = struct val () = print (Int.toString 1_000) end")
    for name in ["z.sml", "z.lml"]:
        box.write(name, 'structure Z = struct datatype lazy t = Z val () = print "z" end')
    for member, output in [("n.sml : succ-ml", "1000"), ("n.sml (succ-ml)", "1000"), ("z.lml", "z"),
                           ("z.sml : sml (lazy)", "z"), ("z.sml (with:parser.lazy-keyword=true)", "z")]:
        box.write("a.cm", f"Group is {member}")
        expect(box.simile("run", "a.cm"), output)
    box.write("a.cm", "Group is z.sml")
    expect_mention(box.simile("run", "a.cm"), "z.sml:1:31: error:", "allowLazy")


def test_an_export_may_be_taken_out_of_the_basis(box: Sandbox) -> None:
    box.write("less.cm", "Library library($/basis.cm) - signature CONT is $/basis.cm")
    box.write("m.sml", 'signature CONT = sig end structure M : CONT = struct val () = print "ok" end')
    box.write("a.cm", "Group is less.cm m.sml")
    expect(box.simile("run", "a.cm"), "ok")


def test_a_local_may_hold_functors_and_signatures(box: Sandbox) -> None:
    box.write("f.sml", """local
        structure Hidden = struct val s = "hidden" end;
        signature S = sig val s : string end
      in local in functor F () : S = Hidden end end""")
    box.write("m.sml", "structure M = struct structure A = F () val () = print A.s end")
    box.write("a.cm", "Group is m.sml f.sml")
    expect(box.simile("run", "a.cm"), "hidden")
    expect_mention(box.simile("run", "--strict", "a.cm"), "cannot be declared here")


def test_sml_takes_controls_projects_and_arguments(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct val l = [1, 2, 3] end")
    box.write("a.cm", "Group is\n#if N = 2 andalso not defined(SIMILE)\na.sml\n#endif")
    outcome = box.simile("sml", "-Cprint.length=2", "-Ccm.verbose=false", "@SMLquiet", "-DN=2", "-USIMILE",
                         "-m", "a.cm", stdin="A.l;")
    expect_mention(outcome, "val it = [1,2,...] : int list", status=0)
    box.write("args.sml", "val a = CommandLine.arguments ()")
    expect_mention(box.simile("sml", "args.sml", "x", "-y"), 'val a = ["x","-y"]', status=0)
    expect_mention(box.simile("sml", "-Cprint.depth=1); exit"), "takes a whole number", status=2)
    expect_mention(box.simile("sml", "-x"), "`-x` is neither", status=2)
    expect_mention(box.simile("sml", "absent.sml"), "cannot read")


def test_links_build_and_run_an_image(box: Sandbox) -> None:
    for name in ["sml", "ml-build", "mlton"]:
        (box.folder / name).symlink_to(box.executable)
    box.write("main.sml", MAIN)
    box.write("sources.cm", "Group is $/basis.cm main.sml")
    expect(box.run("./ml-build", "sources.cm", "Main.main", "app"))
    image = "app." + box.run("./sml", "@SMLsuffix").output.strip()
    assert os.access(box.folder / image, os.X_OK)
    for name in ["app", image]:
        expect(box.run("./sml", f"@SMLload={name}", "@SMLdebug=/dev/null", "-h", "a b"), "-h,a b\n", status=1)
    expect(box.run("./sml", "@SMLload", image, "x"), f"{image},x\n", status=1)
    expect_mention(box.run("./sml", "@SMLload=absent"), "cannot run the image `absent`")
    expect_mention(box.run("./sml", "@SMLload=main.sml"), "not one of Simile's images")
    expect_mention(box.run("./ml-build"), "takes a .cm file", status=2)
    expect(box.run("./mlton", "-stop", "tc", "main.sml"))


def test_export_fn_writes_an_image_that_needs_no_sources(box: Sandbox) -> None:
    sources = [box.write("main.sml", MAIN), box.write("sources.cm", "Group is main.sml"),
               box.write("extra.sml", 'val words = ref ["a"]; val () = words := "b" :: !words')]
    script = """#set CM.Control.verbose false; val ok = CM.make "sources.cm"; use "extra.sml";
        val broken : int = raise Div;
        fun main (name, args) = Main.main (name, !words @ args);
    """
    export = 'SMLofNJ.exportFn ("app", {});\nprint "not reached";'
    expect_mention(box.simile("sml", stdin=script + export.format("fn x => (if ok then main x else 1)")),
                   "which an image lacks")
    outcome = box.simile("sml", stdin=script + export.format("main"))
    assert outcome.status == 0 and "not reached" not in outcome.output, outcome
    for source in sources:
        source.unlink()
    expect(box.simile("sml", "@SMLload=app", "c"), "b,a,c\n", status=1)


def test_lazy_recursion_steps_under_every_strategy(box: Sandbox) -> None:
    box.write("a.sml", """Control.lazysml := true; datatype lazy s = Cons of int * s
        val rec lazy sevens = Cons (7, sevens) fun second (Cons (_, Cons (x, _))) = x; 6 * second sevens;""")
    for strategy in ["eager", "lazy", "need"]:
        expect_mention(box.simile("step", "--strategy", strategy, "a.sml"), "42", "Done", status=0)


def test_other_commands_know_lazy_syntax(box: Sandbox) -> None:
    tidy = "datatype lazy 'a s = Nil | Cons of 'a * 'a s\nfun lazy from n = Cons (n, from (n + 1))\n" \
           "val rec lazy ones = Cons (1, ones)\n"
    path = box.write("a.sml", tidy.replace(" lazy ", "  lazy\n"))
    expect(box.simile("fmt", "a.sml"))
    assert path.read_text() == tidy
    expect_mention(box.simile("simplify", "--default-ann", "allowLazy true", "a.sml"), "lazy syntax")
