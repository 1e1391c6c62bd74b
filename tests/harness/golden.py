"""Golden tests: a source file that ends in a block with its command and expected output."""

import re
import shlex
import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .model import (
    MODES, ROOT, TESTS, Failure, Settings, Test, decode, encode, execute, expect_same, name_of,
    scratch_folder,
)

BLOCK = re.compile(r"^\(\* RUN: (.*)\n", re.MULTILINE)


@dataclass(frozen=True)
class Golden:
    path: Path
    source: str
    run_line: str
    expected: str


def read(path: Path) -> Golden:
    text = decode(path.read_bytes())
    block = BLOCK.search(text)
    if not block:
        raise Failure("it has no `(* RUN: simile ...` block")
    return Golden(path, text[:block.start()], block[1], text[block.end():].rstrip("\n"))


def split_run_line(golden: Golden) -> tuple[dict[str, str], str, list[str]]:
    """`NAME=VALUE... simile COMMAND FLAGS [-- ARGS]` as environment, command and arguments."""
    words = shlex.split(golden.run_line)
    if "simile" not in words[:-1]:
        raise Failure("its RUN line does not say `simile COMMAND`")
    start = words.index("simile")
    environment = dict(word.partition("=")[::2] for word in words[:start])
    arguments = words[start + 2:]
    if words[start + 1] != "repl":  # It reads the source from standard input.
        arguments.insert(arguments.index("--") if "--" in arguments else len(arguments),
                         golden.path.name)
    return environment, words[start + 1], arguments


def transcript(golden: Golden, command: list[str], environment: dict[str, str]) -> str:
    """What belongs below the RUN line. A project runs in a copy of its folder."""
    with scratch_folder() as folder:
        if golden.path.suffix == ".mlb":
            shutil.copytree(golden.path.parent, folder, dirs_exist_ok=True)
        (folder / golden.path.name).write_bytes(encode(golden.source))
        stdin = golden.source if command[1] == "repl" else ""
        outcome = execute(command, folder, environment, stdin)
    output = outcome.output
    if output and not output.endswith("\n"):
        output += "\n"
    if outcome.status < 0:
        raise Failure(f"{shlex.join(command[1:])} ended by signal {-outcome.status}"
                      f" with {environment}, after {output[-500:]!a}")
    output = re.sub(r" \(\d{4,} times\)$", " (many times)", output, flags=re.MULTILINE)  # Frames differ in size.
    return f"{output}exit: {outcome.status} *)"


def without_places(text: str) -> str:
    """How exactly a backtrace is known depends on the engine and on optimisation."""
    return re.sub(r"^  (raised at|raised again at|called from|at \S+:\d+|\.\.\.$).*\n", "", text, flags=re.MULTILINE)


def check(settings: Settings, path: Path) -> None:
    golden = read(path)
    own_environment, name, arguments = split_run_line(golden)
    expected = None if settings.update else golden.expected
    for label, flags, environment in MODES if name in ("run", "repl") else MODES[:1]:
        flags = [flag for flag in flags if name == "run" or flag != "--no-cache"]
        command = settings.command(name, *flags, *arguments)
        got = transcript(golden, command, environment | own_environment)
        expected = got if expected is None else expected
        expect_same(expected if label == MODES[0][0] else without_places(expected),
                    got if label == MODES[0][0] else without_places(got), label)
    if expected != golden.expected:
        path.write_bytes(encode(f"{golden.source}(* RUN: {golden.run_line}\n{expected}\n"))


def is_input_of_project(path: Path) -> bool:
    folders = (folder for folder in path.parents if folder.is_relative_to(ROOT))
    in_project = any(any(folder.glob("*.mlb")) for folder in folders)
    return in_project and not BLOCK.search(decode(path.read_bytes()))


def collect(settings: Settings) -> list[Test]:
    paths = settings.files(TESTS / "golden", "*.sml") + settings.files(TESTS / "golden", "*.mlb")
    return [Test(name_of(path), partial(check, settings, path))
            for path in paths if not is_input_of_project(path)]
