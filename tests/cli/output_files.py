"""Commands that write a file lose nothing by it."""

import os
import stat

from harness.command_line import Sandbox, expect, expect_mention, in_shell

HELLO = 'val () = print "hi"\n'
RECIPE = """machine = "M"
[[program]]
name = "p"
path = "./used"
depends = "{recipe}/part"
written_in = "M"
[[program]]
name = "unused"
path = "spare"
written_in = "A"
[[goal]]
program = "p"
prints_file = "expected"
"""
UNTIDY = "fun   f x=x\n"
TIDY = "fun f x = x\n"


def writers(box: Sandbox) -> list[list[str]]:
    """Each command that writes a file, up to the name of that file."""
    box.write("a.sml", HELLO)
    box.write("r.toml", RECIPE)
    box.write("code.sma", "function main()\nreturn\nend\n")
    expect(box.simile("asm", "code.sma"))
    return [["build", "a.sml", "-o"], ["build", "-S", "a.sml", "-o"], ["build", "--engine=vm", "a.sml", "-o"],
            ["mlton", "a.sml", "-output"], ["asm", "code.sma", "-o"], ["disasm", "code.smb", "-o"],
            ["bootstrap", "draw", "r.toml", "-o"]]


def expect_spared(box: Sandbox, name: str, *command: str) -> None:
    before = (box.folder / name).read_bytes()
    expect_mention(box.simile(*command, name), "would replace")
    assert (box.folder / name).read_bytes() == before, command


def leftovers(box: Sandbox) -> list[str]:
    return [path.name for path in box.folder.glob(".simile*")]


def test_no_command_replaces_a_source_or_a_project(box: Sandbox) -> None:
    names = ["b.sml", "b.sig", "b.fun", "B.ML", "b.mlb", "b.cm", "b.grm", "b.c", "b.toml"]
    for name in names:
        box.write(name, "work")
    box.write("script", "#!/usr/bin/env simile\n")
    (box.folder / "link").symlink_to("b.sml")
    for command in writers(box):
        for name in [*names, "script", "link"]:
            expect_spared(box, name, *command)


def test_an_earlier_output_or_an_empty_file_is_replaced(box: Sandbox) -> None:
    for command, name in zip(writers(box), ["a", "a.s", "a.smb", "a", "b.smb", "b.sma", "r.svg"]):
        for old in (box.write(name, "old"), box.write("empty.sml", "")):
            expect(box.simile(*command, old.name))
            assert old.stat().st_size > len("old")


def test_an_input_is_spared_whatever_its_name(box: Sandbox) -> None:
    box.write("inner", "val x = 1;")
    box.write("outer", 'use "inner";')
    box.write("main.sml", 'use "outer"; val y = x;')
    os.link(box.folder / "inner", box.folder / "other name")
    for flag in ("-O1", "-S", "--engine=vm"):
        for name in ("inner", "outer", "other name"):
            expect_spared(box, name, "build", flag, "main.sml", "-o")
    box.write("map", "A b\n")
    expect_spared(box, "map", "mlton", "-mlb-path-map", "map", "main.sml", "-output")
    box.write("libown.a", "!<arch>\n")
    expect(box.simile("build", "-S", "main.sml"))
    for program in ("main.sml", "main.s"):
        expect_spared(box, "libown.a", "build", program, "--link", "libown.a", "-o")
        expect_spared(box, "libown.a", "build", program, "-L.", "-lown", "-o")


def test_output_goes_through_links(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    box.write("bin/old", "old")
    for target in ("old", "new"):
        (box.folder / "bin" / f"to {target}").symlink_to(target)
        link = box.folder / target
        link.symlink_to(f"bin/to {target}")
        expect(box.simile("build", "a.sml", "-o", target))
        assert link.is_symlink()
        expect(box.run(f"bin/{target}"), "hi")
    (box.folder / "loop").symlink_to("loop")
    expect_mention(box.simile("build", "a.sml", "-o", "loop"), "cannot write `loop`")


def test_output_to_an_open_stream_keeps_its_place(box: Sandbox) -> None:
    writers(box)
    text = box.simile("disasm", "code.smb").output
    (box.folder / "out").symlink_to("/proc/self/fd/1")
    command = ["disasm", "code.smb", "-o", "out"]
    expect(box.simile(*command), text)
    expect(in_shell(box, '{ echo before; "$@"; echo after; } >log; cat log', *command), f"before\n{text}after\n")


def test_a_stale_temporary_file_is_no_obstacle(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    expect(in_shell(box, 'touch .simile-$$ .simile-$$-0 .simile-$$-1; exec "$@"', "build", "a.sml"))
    expect(box.run("./a"), "hi")
    assert len(leftovers(box)) == 3


def test_a_write_that_fails_leaves_the_old_output(box: Sandbox) -> None:
    box.write("a.sml", HELLO)
    old = box.write("a", "old")
    expect_mention(in_shell(box, 'ulimit -f 1; "$@"', "build", "a.sml"), "cannot write `a`")
    assert old.read_text() == "old" and not leftovers(box)


def test_fmt_keeps_the_owner_and_hard_links(box: Sandbox) -> None:
    owner = (1234, 4321) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    for names in (["alone.sml"], ["linked.sml", "other name"]):
        path = box.write(names[0], UNTIDY)
        os.chown(path, *owner)
        path.chmod(0o640)
        for name in names[1:]:
            os.link(path, box.folder / name)
        expect(box.simile("fmt", names[0]))
        status = path.stat()
        assert (status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)) == (*owner, 0o640)
        assert [(box.folder / name).read_text() for name in names] == [TIDY] * len(names)
    assert not leftovers(box)


def test_fmt_keeps_extended_attributes(box: Sandbox) -> None:
    path = box.write("a.sml", UNTIDY)
    try:
        os.setxattr(path, "user.note", b"kept")
    except OSError:
        return  # This file system has none.
    expect(box.simile("fmt", "a.sml"))
    assert path.read_text() == TIDY and os.getxattr(path, "user.note") == b"kept"


def test_fmt_restores_a_file_that_it_cannot_finish(box: Sandbox) -> None:
    text = "val x=1\n" * 120  # This fits in 1 KiB until it is formatted.
    path = box.write("a.sml", text)
    for has_link in (False, True):
        if has_link:
            os.link(path, box.folder / "other name")
        expect_mention(in_shell(box, 'ulimit -f 1; "$@"', "fmt", "a.sml"), "cannot write `a.sml`")
        assert path.read_text() == text and not leftovers(box)


def test_a_drawing_spares_the_files_of_its_recipe(box: Sandbox) -> None:
    box.write("r.toml", RECIPE)
    for name in ("used", "part", "spare", "expected"):
        box.write(name, "work")
        expect_spared(box, name, "bootstrap", "draw", "r.toml", "-o")
