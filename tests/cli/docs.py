"""The manual: the commands that it shows, its links, and the man page."""

import re
import shutil
from pathlib import Path

from harness.command_line import Sandbox
from harness.model import ROOT, Failure

PAGES = sorted(path for folder in (".", "docs", "examples/*", "src/*", "src/*/*")
               for path in ROOT.glob(f"{folder}/*.md"))
CONSOLE = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def follow(box: Sandbox, page: Path) -> int:
    """Runs a page's commands. `...` stands for any lines, and `cat` makes a file that is absent."""
    folder = box.folder / "page"
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("examples", "recipes"):
        shutil.copytree(ROOT / name, folder / name)
    commands = COMMAND.findall("".join(CONSOLE.findall(page.read_text())))
    for command, shown in commands:
        word, _, rest = command.partition(" ")
        if word == "cd":
            folder /= rest
            continue
        if word == "cat" and not (folder / rest).exists():
            (folder / rest).write_text(shown)
        script = f'cd "$1"; PATH="$2:$PATH"; {command}'
        got = box.run("bash", "-c", script, "bash", str(folder), str(box.folder / "bin")).output
        pattern = "".join("(?:.*\n)*" if line == "...\n" else re.escape(line) for line in shown.splitlines(True))
        if not re.fullmatch(pattern, got):
            raise Failure(f"{page.name}: `{command}` printed\n{got}")
    return len(commands)


def test_commands_print_what_is_shown(box: Sandbox) -> None:
    (box.folder / "bin").mkdir()
    (box.folder / "bin/simile").symlink_to(box.executable)
    assert sum(follow(box, page) for page in PAGES if CONSOLE.search(page.read_text())) > 20


def test_links_lead_somewhere(_: Sandbox) -> None:
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert not anchor or anchor in slugs, (page, path, anchor)


def test_every_command_and_option_is_described(box: Sandbox) -> None:
    manual = "".join(page.read_text() for page in PAGES if page.parent.name == "docs")
    man_page = (ROOT / "packaging/simile.1").read_text()
    names = re.findall(r"^  (\w+)  ", box.simile("--help").output, re.MULTILINE)
    assert "run" in names
    for name in names:
        assert f"simile {name}" in manual and f"\n.B {name}\n" in man_page, name
        for spellings in re.findall(r"^  (-[\w,-]+)", box.simile(name, "--help").output, re.MULTILINE):
            assert any(option in manual for option in spellings.split(",")), (name, spellings)


def test_bash_completion(box: Sandbox) -> None:
    def complete(*words: str) -> list[str]:
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _simile; echo "${COMPREPLY[@]}"'
        completion = str(ROOT / "packaging/simile.bash")
        return box.run("bash", "-c", script, completion, str(box.executable), *words).output.split()

    assert complete("b") == ["build", "bootstrap"]
    assert complete("step", "--st") == ["--strategy", "--strict"]
    assert complete("emit", "a") == ["ast", "asm"]
    assert complete("mlton", "-default") == ["-default-type", "-default-ann"]
    assert complete("sml", "-") == ["-m", "-a"]
    box.write("script.sml", '#!/usr/bin/env simile\nval () = TextIO.closeOut (TextIO.openOut "ran")\n')
    assert complete("script.sml", "") == []
    assert complete("script.sml", "--no-c") == ["--no-cache"]
    assert not (box.folder / "ran").exists()
