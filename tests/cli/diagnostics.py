"""What holds for all messages, and the errors whose programs are too large to keep as files."""

import json
import os
import pty
import random
import re
import subprocess

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import ROOT, TESTS

CODES = re.findall(r'X\(\w+, "([a-z-]+)"\)', (ROOT / "src/support/diagnostic_code.h").read_text())


def test_each_code_is_tested_and_documented(_: Sandbox) -> None:
    tests = "".join(path.read_text(errors="replace") for path in TESTS.rglob("*")
                    if path.suffix in (".sml", ".mlb", ".py"))
    manual = (ROOT / "docs/errors.md").read_text()
    assert CODES
    assert [code for code in CODES if f"[{code}]" not in tests] == []
    assert [code for code in CODES if f"`{code}`" not in manual] == []


def on_terminal(box: Sandbox, **settings: str) -> bytes:
    reader, writer = pty.openpty()
    subprocess.run([box.executable, "check", "a.sml"], cwd=box.folder, stderr=writer,
                   env={"TERM": "xterm", **settings}, check=False, timeout=60)
    shown = os.read(reader, 1 << 16)
    os.close(reader)
    os.close(writer)
    return shown


def test_colour_only_on_a_terminal(box: Sandbox) -> None:
    box.write("a.sml", "val x = y\n")
    assert b"\x1b[" in on_terminal(box)
    plain = on_terminal(box, NO_COLOR="1")
    assert b"[unbound]" in plain and b"\x1b" not in plain
    assert "\x1b" not in box.simile("check", "a.sml").output
    assert b"\x1b" not in on_terminal(box, INSIDE_EMACS="28.2,compile")


def test_a_place_in_another_file_is_a_note(box: Sandbox) -> None:
    box.write("a.sml", "signature S = sig val x : int end\n")
    box.write("b.sml", "structure B : S = struct end\n")
    expect_mention(box.simile("check", "a.sml", "b.sml"), "\na.sml:1:23: note: ")


def test_too_many_errors(box: Sandbox) -> None:
    box.write("a.sml", "".join(f"val x = y{i}\n" for i in range(130)))
    outcome = box.simile("check", "a.sml")
    expect_mention(outcome, "30 more errors are not shown")
    assert outcome.output.count("[unbound]") == 100


def test_nesting_limit(box: Sandbox) -> None:
    box.write("a.sml", f"val x = {'(' * 19_000}1{')' * 19_000}\n")
    expect(box.simile("check", "a.sml"))
    box.write("a.sml", f"val x = {'(' * 21_000}1{')' * 21_000}\n")
    expect_mention(box.simile("check", "a.sml"), "a.sml:1:", "[too-deep]")


def test_functor_expansion_limit(box: Sandbox) -> None:
    padding = "infix " + "a " * 20_000
    box.write("a.sml", f"functor F0 () = struct {padding} end\n" + "".join(
        f"functor F{i + 1} () = struct structure A = F{i} () structure B = F{i} () end\n"
        for i in range(12)) + "structure S = F12 ()\n")
    expect_mention(box.simile("run", "a.sml"), "a.sml:14:1", "[limit]")


def test_unresolved_import(box: Sandbox) -> None:
    box.write("a.sml", 'val () = (_import "no_such_function" : unit -> unit;) ()\n')
    expect_mention(box.simile("run", "a.sml"), "a.sml:1:11", "[unresolved-import]")


def test_unreadable_library(box: Sandbox) -> None:
    box.write("a.sml", "val x = 1\n")
    expect_mention(box.simile("check", "--basis-dir", "nowhere", "a.sml"), "[library]")


def test_damaged_programs_get_located_errors(box: Sandbox) -> None:
    generator = random.Random(1)
    programs = [path.read_text().split("(* RUN:")[0]
                for path in sorted((TESTS / "golden/errors").glob("s*.sml"))]
    for _ in range(100):
        words = generator.choice(programs).split(" ")
        for _ in range(3):
            words[generator.randrange(len(words))] = generator.choice(words)
        box.write("a.sml", " ".join(words))
        outcome = box.simile("check", "--format=json", "a.sml")
        messages = [json.loads(line) for line in outcome.output.splitlines()]
        assert all(message["file"] == "a.sml" for message in messages)
        assert outcome.status == any(message["severity"] == "error" for message in messages)


def test_utf16_gets_one_error(box: Sandbox) -> None:
    for command, name in [("check", "a.sml"), ("check", "a.mlb"), ("check", "a.cm"), ("lex", "a.lex")]:
        for encoding in ["utf-16", "utf-16-le", "utf-16-be"]:
            (box.folder / name).write_bytes("(* a comment *)\nval x = 1\n".encode(encoding))
            outcome = box.simile(command, name)
            expect_mention(outcome, f"{name}:1:1: error: this file is in UTF-16; save it as UTF-8")
            assert outcome.output.count("error:") == 1, outcome


def test_a_type_of_another_size_suggests_a_default(box: Sandbox) -> None:
    box.write("a.sml", """fun f (x : word) = Word32.toInt x
                          structure S : sig val n : int end = struct val n : Int32.int = 1 end""")
    expect_mention(box.simile("check", "a.sml"), "give `--default-type word32`", "give `--default-type int32`")
    expect(box.simile("check", "--default-type", "word32", "--default-type", "int32", "a.sml"))
    box.write("a.sml", "fun f (x : int) : Int64.int = x")
    expect_mention(box.simile("mlton", "a.sml"), "give `-default-type int64`")
