"""Bytecode files and their text."""

import re
import shutil

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import ROOT, TESTS

STORED = TESTS / "bytecode"
SAMPLE_OUTPUT = (STORED / "sample.out").read_text()
EMPTY_MAIN = "function main()\n  return\nend\n"


def test_a_file_runs_without_its_source_and_survives_text(box: Sandbox) -> None:
    shutil.copy(STORED / "sample.sml", box.folder)
    expect(box.simile("build", "--engine=vm", "sample.sml"))
    (box.folder / "sample.sml").unlink()
    expect(box.simile("run", "sample.smb"), SAMPLE_OUTPUT)
    expect(box.simile("disasm", "sample.smb", "-o", "again.sma"))
    expect(box.simile("asm", "again.sma"))
    assert (box.folder / "again.smb").read_bytes() == (box.folder / "sample.smb").read_bytes()


def test_stored_files_still_run(box: Sandbox) -> None:
    expect(box.simile("run", str(STORED / "version2.smb")), SAMPLE_OUTPUT)
    expect(box.simile("run", str(STORED / "version2_imports.sma")))


def test_stored_threads_and_continuations_still_run(box: Sandbox) -> None:
    """Release 0.1.0 compiled tests/control/model.sml and tests/control/preempted.sml into these."""
    for stress in "01":
        env = {"SIMILE_GC_STRESS": stress}
        expect(box.simile("run", str(STORED / "version2_model.smb"), "--", "100", "300", env=env), "100 agree\n")
    expect(box.simile("run", str(STORED / "version2_preempted.smb")), "all finished\n")


def test_the_manuals_example(box: Sandbox) -> None:
    [text] = re.findall(r"```sma\n(.*?)```", (ROOT / "docs/bytecode.md").read_text("utf-8"), re.DOTALL)
    as_saved = "\ufeff" + text.replace("  ", "\t").replace("\n", "\r\n").rstrip()
    for name, content in (("clean.sma", text), ("as saved.sma", as_saved)):
        box.write(name, content)
        expect(box.simile("run", name), "a, b, c\ndone\n")


def test_bad_files_are_refused_with_the_reason(box: Sandbox) -> None:
    good = (STORED / "version2.smb").read_bytes()
    for content, reason in [
        (b"", "it is truncated"),
        (good[:20], "it is truncated"),
        (good[:-1], "it is truncated"),
        (good + b"\n", "it is damaged"),
        (good[:99] + bytes([good[99] ^ 4]) + good[100:], "the checksum is wrong"),
        (good[:8] + b"\4" + good[9:], "version 4, and this Simile reads versions 2 to 3; a newer Simile made it"),
        (good[:8] + b"\1" + good[9:], "version 1, and this Simile reads versions 2 to 3"),
        (b"val x = 1", "it is not Simile bytecode"),
    ]:
        (box.folder / "bad.smb").write_bytes(content)
        expect_mention(box.simile("run", "bad.smb"), "cannot load `bad.smb`: ", reason)


def test_mistakes_in_text_are_located(box: Sandbox) -> None:
    for body, place, message in [
        ("%a = ad.w64 1, 2", "2:6", "expected an instruction"),
        ("%a = add 1, 2", "2:6", "expected a suffix"),
        ("%a = add.w8 1, 2", "2:1", "does not exist at this type"),
        ("%a = move.w8 256", "2:14", "not a value of type w8"),
        ("%a = move.w64 %b", "2:15", "`%b`"),
        ("%a = move.w32 1\n%a = add.w64 %a, 1", "3:1", "expected a value of type w64"),
        ("%a = move.ptr #2000000", "2:1", "an immediate must be odd"),
        ("%a = apply #0", "2:1", "needs a type"),
        ("call main, 1", "2:1", "expected 0 values, found 1"),
        ("jump away", "2:6", "there is no label `away`"),
        ("try_call h, main\nh:", "2:1", "a handler must start with `catch`"),
        ("branch 1, x, y\nx:\n%a = move.w8 1\ny:\ntouch.w8 %a", "1:10", "may be read before it is assigned"),
        ('raise "abc', "2:7", "does not end"),
    ]:
        box.write("a.sma", f"function main()\n{body}\nreturn\nend\n")
        expect_mention(box.simile("asm", "a.sma"), f"a.sma:{place}: error: ", message)
    assert not (box.folder / "a.smb").exists()


def test_failures_at_run_time(box: Sandbox) -> None:
    for text, message in [
        ("import no_such_function()\n" + EMPTY_MAIN, "cannot find the C function `no_such_function`"),
        (EMPTY_MAIN.replace("return", "raise #0"), "an exception was raised out of `main`"),
        (EMPTY_MAIN.replace("return", "call main\nreturn"), "stack overflow"),
    ]:
        box.write("a.sma", text)
        expect_mention(box.simile("run", "a.sma", env={"SIMILE_MAX_STACK": "4M"}), message)


def test_bytecode_is_no_source(box: Sandbox) -> None:
    box.write("a.sma", EMPTY_MAIN)
    expect_mention(box.simile("check", "a.sma"), "`a.sma` is bytecode", status=2)
    expect_mention(box.simile("asm", "a.sma", "-o", "a.sma"), "would replace `a.sma`")


def test_emit_shows_the_users_functions_unless_asked_for_all(box: Sandbox) -> None:
    box.write("a.sml", "fun fib n = if n < 2 then n else fib (n - 1) + fib (n - 2)\n"
                       "val () = print (Int.toString (fib 10))\n")
    own = box.simile("emit", "bytecode", "a.sml")
    expect_mention(own, "function fib(%0: w64) -> w64\n", "add_checked.w64", ' at "a.sml":1:', status=0)
    assert "unhandled exception" not in own.output
    box.write("a.sma", box.simile("emit", "bytecode", "--all", "a.sml").output)
    expect(box.simile("run", "a.sma"), "55")
