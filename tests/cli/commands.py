"""run, build, check and emit, with their options."""

import json
import os
import re

from harness.command_line import Sandbox, expect, expect_mention

HELLO = 'val () = print "hello\\n"\n'
ECHO = 'val () = app (fn word => print ("<" ^ word ^ ">")) (CommandLine.arguments ())\n'
ILL_TYPED = 'val fine = 1\nval x : int = "one"\n'


def test_help_and_version(box: Sandbox) -> None:
    expect_mention(box.simile("--help"), "run", "build", "check", "mlton", status=0)
    expect_mention(box.simile("build", "--help"), "--output", "--default-type", status=0)
    assert re.fullmatch(r"simile \d+\.\d+\.\d+\n", box.simile("--version").output)


def test_bad_usage_exits_2(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    for arguments, phrase in [
        (["run"], "name a .sml, .mlb or .cm file"),
        (["biuld", "a.sml"], "`biuld` is neither a subcommand nor a file"),
        (["run", "--fast", "a.sml"], "--fast"),
        (["run", "-O9", "a.sml"], "there is no -O9"),
        (["run", "--default-type=int7", "a.sml"], "`int7` cannot be a default type"),
        (["run", "--skip=nothing", "a.sml"], "there is no pass `nothing`"),
        (["run", "--path-var", "LIB", "a.sml"], "NAME=DIR"),
        (["check", "--format=xml", "a.sml"], "text or json"),
        (["emit", "llvm", "a.sml"], "lir or asm"),
    ]:
        expect_mention(box.simile(*arguments), phrase, status=2)
    expect_mention(box.simile("fmt", "--fast"), "Run `simile fmt --help` for usage.", status=2)


def test_c_among_the_sources_gets_a_hint(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    box.write("b.c", "int twice(int n) { return 2 * n; }\n")
    expect_mention(box.simile("build", "a.sml", "b.c"), "b.c:1:1: error: this is C", "put `--link` before its name")


def test_unreadable_file(box: Sandbox) -> None:
    expect(box.simile("run", "a.sml"), "simile: error: cannot read `a.sml`: No such file or directory\n", 1)
    expect(box.simile("check", "."), "simile: error: cannot read `.`: Is a directory\n", 1)


def test_arguments_pass_through(box: Sandbox) -> None:
    box.write("echo.sml", ECHO)
    expect(box.simile("run", "echo.sml", "--", "a b", "--help", "", "--"), "<a b><--help><><-->")
    expect(box.simile("echo.sml", "-O0", "--", "-O0"), "<-O0>")


def test_input_and_status_pass_through(box: Sandbox) -> None:
    box.write("cat.sml", "val () = print (TextIO.inputAll TextIO.stdIn)\nval () = Posix.Process.exit 0w7\n")
    expect(box.simile("run", "cat.sml", stdin="one\ntwo"), "one\ntwo", 7)


def test_script_takes_its_arguments_without_dashes(box: Sandbox) -> None:
    box.write("echo", f"#!{box.executable}\n{ECHO}").chmod(0o755)
    expect(box.run("./echo", "-O0", "file.sml"), "<-O0><file.sml>")
    expect(box.simile("echo", "a", "b"), "<a><b>")


def test_uncaught_exception(box: Sandbox) -> None:
    box.write("a.sml", 'val () = TextIO.output (TextIO.stdOut, "half ")\nval () = raise Fail "why"\n')
    expect_mention(box.simile("a.sml"), "half unhandled exception: Fail: why")


def test_default_types(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print (Int.toString (getOpt (Int.precision, 0)) ^ " " ^ Int.toString Word.wordSize)')
    expect(box.simile("run", "a.sml"), "64 64")
    expect(box.simile("run", "--default-type=int32", "--default-type", "word32", "a.sml"), "32 32")
    expect(box.simile("run", "--default-type=int32", "--default-type=intinf", "a.sml"), "0 64")


def test_files_are_read_in_order(box: Sandbox) -> None:
    box.write("a.sml", 'infix +++ fun a +++ b = a ^ b val greeting = "hello"')
    box.write("b.sml", 'val () = print (greeting +++ "!")')
    expect(box.simile("run", "a.sml", "b.sml"), "hello!")
    expect_mention(box.simile("check", "b.sml", "a.sml"), "b.sml:1:17: error:", "greeting")


def test_check_runs_nothing(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    box.write("b.sml", ILL_TYPED)
    expect(box.simile("check", "a.sml"))
    expect_mention(box.simile("check", "b.sml"), "b.sml:2:", ": error: ", '"one"')


def test_errors_as_json(box: Sandbox) -> None:
    box.write("b.sml", ILL_TYPED)
    outcome = box.simile("check", "--format=json", "b.sml")
    error = json.loads(outcome.output)
    assert (outcome.status, error["severity"], error["file"], error["line"]) == (1, "error", "b.sml", 2)


def test_warnings_can_be_hidden(box: Sandbox) -> None:
    box.write("a.sml", "fun first (x :: _) = x")
    expect_mention(box.simile("check", "a.sml"), ": warning: ", status=0)
    expect(box.simile("check", "-w", "a.sml"))


def test_executable_stands_alone(box: Sandbox) -> None:
    source = box.write("sub dir/echo.sml", ECHO)
    expect(box.simile("build", "sub dir/echo.sml", env={"PATH": ""}))
    source.unlink()
    expect(box.run("sub dir/echo", "--", "x"), "<--><x>")
    assert os.listdir(source.parent) == ["echo"]


def test_builds_are_reproducible(box: Sandbox) -> None:
    box.write("a.sml", ECHO)
    for name in ("one", "two"):
        expect(box.simile("build", "a.sml", "-o", name))
    assert (box.folder / "one").read_bytes() == (box.folder / "two").read_bytes()


def test_failed_build_keeps_the_old_executable(box: Sandbox) -> None:
    box.write("b.sml", ILL_TYPED)
    old = box.write("b", "old")
    expect_mention(box.simile("build", "b.sml"), ": error: ")
    assert old.read_text() == "old"


def test_build_never_replaces_a_source(box: Sandbox) -> None:
    source = box.write("script", HELLO)
    expect_mention(box.simile("build", "script"), "would replace `script`")
    assert source.read_text() == HELLO


def test_unwritable_output(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    box.write("folder/file", "")
    expect_mention(box.simile("build", "a.sml", "-o", "missing/a"), "cannot write `missing/a`")
    expect_mention(box.simile("build", "a.sml", "-o", "folder"), "cannot write `folder`")
    assert sorted(os.listdir(box.folder)) == ["a.sml", "folder"]


def test_emit_prints_each_form(box: Sandbox) -> None:
    box.write("a.sml", "fun countDown 0 = 0 | countDown n = n + countDown (n - 1)\n"
                       "val () = print (Int.toString (countDown (length (CommandLine.arguments ()))))")
    for form in ("core", "lambda", "ssa"):
        expect_mention(box.simile("emit", form, "a.sml"), "countDown", status=0)


def test_time_passes(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    output = box.simile("build", "--time-passes", "a.sml").output
    stages = re.findall(r"^(\S+) +[\d.]+ ms$", output, re.MULTILINE)
    assert stages == ["load", "elaborate", "mono", "optimize", "native"]
