"""The REPL through a pipe, and `use` and `CM.make` under each command."""

from harness.command_line import Sandbox, expect, expect_mention

ENGINES = ["--engine=native", "--engine=vm"]


def test_use_in_the_repl_keeps_what_precedes_an_error(box: Sandbox) -> None:
    box.write("my file.sml", '\ufeffval a = 1;\r\nuse "b.sml";\r\nval c = b + true;\r\nval d = 4')
    box.write("b.sml", "val b = a + 1")
    outcome = box.simile(stdin='use "my file.sml";\na + b;\nd;')
    expect_mention(outcome, "[opening my file.sml]\nval a = 1 : int\n[opening b.sml]\nval b = 2",
                   "my file.sml:3:", "val it = 3 : int", "stdIn:3:1: error: unbound", status=0)


def test_an_exception_passes_through_use(box: Sandbox) -> None:
    box.write("a.sml", "val x = 1; raise Div; val y = 2;")
    expect(box.simile(stdin='use "a.sml" handle Div => print "caught\\n";\nx;'),
           "[opening a.sml]\nval x = 1 : int\ncaught\nval it = () : unit\nval it = 1 : int\n")


def test_reload_reads_the_outermost_file_again(box: Sandbox) -> None:
    box.write("a.sml", 'use "b.sml";')
    box.write("b.sml", "val v = 1")
    rewrite = ('val _ = let val o\' = TextIO.openOut "b.sml"'
               ' in TextIO.output (o\', "val v = 2"); TextIO.closeOut o\' end;\n')
    once = "[opening a.sml]\n[opening b.sml]\nval v = {} : int\nval it = () : unit\n"
    expect(box.simile("repl", "a.sml", stdin=f"{rewrite}:reload\n"),
           once.format(1) + once.format(2))


def test_projects_add_only_their_exports(box: Sandbox) -> None:
    box.write("a.sml", "structure A = struct val x = length [1] end")
    box.write("a.mlb", "local $(SML_LIB)/basis/basis.mlb in a.sml end")
    box.write("a.cm", "Group is $/basis.cm a.sml")
    for load, result in [('use "a.mlb"', "() : unit"), ('CM.make "a.cm"', "true : bool")]:
        expect_mention(box.simile(stdin=f"val length = 41;\n{load};\nA.x + length;"),
                       f"val it = {result}\nval it = 42 : int\n", status=0)
    expect_mention(box.simile(stdin='CM.make "none.cm";'), "cannot read `none.cm`",
                   "val it = false : bool", status=0)


def test_run_uses_a_file_that_the_program_wrote(box: Sandbox) -> None:
    box.write("main.sml", """
        val out = TextIO.openOut "made.sml"
        val () = (TextIO.output (out, "fun twice f = f o f"); TextIO.closeOut out);
        app use ["made.sml"];
        print (twice (fn s => s ^ hd (CommandLine.arguments ())) "a");""")
    for engine in ENGINES:
        expect(box.simile("run", engine, "main.sml", "--", "b"), "abb")
    expect_mention(box.simile("build", "main.sml"), "main.sml:4:13: error", "[open-program]")


def test_run_stops_at_an_error_in_a_used_file(box: Sandbox) -> None:
    box.write("main.sml", 'print "one\\n"; use "bad.sml"; print "two\\n";')
    box.write("bad.sml", "val x = y")
    outcome = box.simile("run", "main.sml")
    expect_mention(outcome, "one\nbad.sml:1:9: error")
    assert "two" not in outcome.output


def test_build_takes_a_literal_use_for_the_text(box: Sandbox) -> None:
    box.write("main.sml", 'val a = "a"; use "b.sml"; print (a +++ b);')
    box.write("b.sml", 'val () = print a; infix +++; fun x +++ y = y ^ x; val b = "b"')
    expect(box.simile("build", "main.sml", "-o", "main"))
    expect(box.run("./main"), "aba")
    box.write("b.sml", 'use "./b.sml";')
    expect_mention(box.simile("check", "main.sml"), "b.sml:1:1: error: `./b.sml` uses itself")


def test_a_program_may_have_its_own_use(box: Sandbox) -> None:
    box.write("main.sml", 'fun use s = print s; use "text";')
    expect(box.simile("build", "main.sml", "-o", "main"))
    expect(box.run("./main"), "text")


def test_repl_commands(box: Sandbox) -> None:
    typed = "fun other x = x - 777;\nfun f x = x * 12345;\n:time f 2\n:emit {} f\nf 1;"
    for stage, code in [("core", "f"), ("ssa", "mul.checked"), ("bytecode", "12345"),
                        ("asm", "imul")]:
        outcome = box.simile(stdin=typed.format(stage))
        expect_mention(outcome, "val it = 24690 : int\ntime: ", code, "val it = 12345", status=0)
        assert "777" not in outcome.output


def test_a_failed_file_of_the_command_line_shows_in_the_status(box: Sandbox) -> None:
    box.write("good.sml", "val a = 1")
    for name, text in [("type.sml", 'val b = 1 + "x"'), ("raise.sml", "val b : int = raise Div"),
                       ("deep.sml", "fun f x = 1 + f x; f 0;"), ("inner.sml", 'use "type.sml";')]:
        box.write(name, text)
        small = {"SIMILE_MAX_STACK": "1M"}
        expect_mention(box.simile("repl", "good.sml", name, stdin="a + 1;", env=small), "val it = 2")
        expect_mention(box.simile("repl", "good.sml", stdin=f'use "{name}";\na + 1;', env=small),
                       "val it = 2", status=0)
    expect_mention(box.simile("repl", "missing.sml"), "cannot read `missing.sml`")


def test_lost_output_shows_in_the_status(box: Sandbox) -> None:
    for typed in ["1 + 1;", 'print "x";']:
        expect_mention(box.run("sh", "-c", '"$0" >/dev/full', str(box.executable), stdin=typed), "No space left")


def test_a_file_that_uses_itself_is_stopped(box: Sandbox) -> None:
    box.write("self.sml", 'app use ["self.sml"];')
    expect_mention(box.simile("run", "self.sml"), "error: cannot use `self.sml`", "uses itself")
    box.write("down.sml", 'if !n > 0 then (n := !n - 1; use "down.sml") else ();')
    typed = 'use "self.sml";\nval n = ref 60;\nuse "down.sml";\n!n;'
    expect_mention(box.simile(stdin=typed), "error: cannot use `self.sml`", "val it = 0 : int", status=0)


def test_bindings_that_fill_the_heap_can_be_freed(box: Sandbox) -> None:
    typed = ("val r : int list ref = ref [];\nfun fill n : unit = (r := n :: !r; fill (n + 1));\n"
             + "fill 0;\n" * 3 + "length (!r) > 100000;\nr := [];\n"
             "Vector.length (Vector.tabulate (1000000, fn i => i));\nfill 0;\n6 * 7;")
    for engine in ENGINES:
        outcome = box.simile("repl", engine, stdin=typed, env={"SIMILE_MAX_HEAP": "20M"})
        expect_mention(outcome, "val it = true", "val it = 1000000", "val it = 42", status=0)
        assert outcome.output.count("out of memory") == 4


def test_an_exception_from_a_signal_handler_returns_to_the_prompt(box: Sandbox) -> None:
    typed = ("MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.simple (fn () => raise Div));\n"
             + "(MLton.Itimer.set (MLton.Itimer.Real, {interval = Time.zeroTime, value = Time.fromReal 0.01});"
               " while true do ());\n" * 2 + "6 * 7;")
    expect_mention(box.simile(stdin=typed), "uncaught exception Div", "val it = 42", status=0)


def test_the_suffix_of_a_project_may_be_in_capitals(box: Sandbox) -> None:
    box.write("a.sml", 'structure A = struct val x = 42 val () = TextIO.print "made\\n" end')
    box.write("A.MLB", "$(SML_LIB)/basis/basis.mlb a.sml")
    box.write("A.CM", "Group is $/basis.cm a.sml")
    for load in ['use "A.MLB";', 'CM.make "A.CM"; CM.make "A.CM";']:
        outcome = box.simile(stdin=f"{load}\nA.x;")
        expect_mention(outcome, "val it = 42 : int", status=0)
        assert outcome.output.count("made") == 1
