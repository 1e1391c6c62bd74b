"""What kind of file `simile build` makes."""

import re

from harness.command_line import Sandbox, expect, expect_mention

PROGRAM = "val () = print (IntInf.toString (IntInf.pow (2, 70)) ^ Real.toString (Math.sin 0.0))"
OUTPUT = "11805916207174113034240"


def headers(box: Sandbox) -> str:
    return box.run("readelf", "--wide", "--file-header", "--segments", "--dynamic", "a").output


def test_is_position_independent_with_full_relro(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    box.write("more.c", "int more;\n")
    for flags in ("", "--link more.c"):
        expect(box.simile("build", *flags.split(), "a.sml"))
        expect(box.run("./a"), OUTPUT)
        text = headers(box)
        assert re.search(r"Type: +DYN", text) and "GNU_RELRO" in text and "NOW" in text, text
        assert "RWE" not in text and "arning" not in text, text


def test_constants_and_imports_cannot_be_written(box: Sandbox) -> None:
    box.write("a.sml", """val fill = _import "memset" : string * int * word -> unit;
                          val () = (print "before"; fill ("constant", 0, 0w1); print "after")""")
    expect(box.simile("build", "a.sml"))
    outcome = box.run("./a")
    assert outcome.status not in (0, 1) and "after" not in outcome.output, outcome


def test_static_needs_no_other_file(box: Sandbox) -> None:
    if box.is_sanitized():
        return
    box.write("a.sml", PROGRAM)
    for command in (["build", "--static"], ["mlton", "-link-opt", "-static"], ["mlton", "-link-opt", "-static-pie"]):
        expect(box.simile(*command, "a.sml"))
        expect(box.run("./a"), OUTPUT)
        assert not re.search("INTERP|NEEDED", headers(box)), command
    expect(box.simile("build", "-S", "a.sml"))
    expect(box.simile("build", "--static", "a.s"))
    expect(box.run("./a"), OUTPUT)
    expect_mention(box.simile("build", "--static", "--engine=vm", "a.sml"), "--static is for executables", status=2)


def test_static_says_what_it_needs(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    path = {"PATH": str(box.folder)}
    expect_mention(box.simile("build", "--static", "a.sml", env=path),
                   "cannot run `cc` to link a static executable", "install a C compiler")
    box.write("cc", "#!/bin/sh\necho 'ld: cannot find -lgmp: No such file or directory'\nexit 1\n").chmod(0o755)
    expect_mention(box.simile("build", "--static", "a.sml", env=path), "needs `libgmp.a`", "apt install libgmp-dev")


def test_linker_may_be_told_either_kind(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    for option, kind in (("-pie", "DYN"), ("-no-pie", "EXEC")):
        expect(box.simile("mlton", "-link-opt", option, "a.sml"))
        expect(box.run("./a"), OUTPUT)
        assert re.search(rf"Type: +{kind}", headers(box))
