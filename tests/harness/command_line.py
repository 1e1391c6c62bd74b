"""Command-line tests: the functions `test_*` of tests/cli/*.py, each given a new Sandbox."""

import runpy
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .model import (
    TESTS, Failure, Outcome, Settings, Test, encode, execute, expect_same, name_of, scratch_folder,
)


@dataclass(frozen=True)
class Sandbox:
    """An empty folder to run commands in."""

    executable: Path
    folder: Path

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(text))
        return path

    def run(self, *command: str, env: Mapping[str, str] = {}, stdin: str = "") -> Outcome:
        return execute(command, self.folder, env, stdin)

    def simile(self, *arguments: str, env: Mapping[str, str] = {}, stdin: str = "") -> Outcome:
        return self.run(str(self.executable), *arguments, env=env, stdin=stdin)

    def is_sanitized(self) -> bool:
        """AddressSanitizer needs terabytes of addresses, much memory of its own, and the dynamic linker."""
        return b"__asan_init" in self.executable.read_bytes()


def in_shell(box: Sandbox, script: str, *arguments: str) -> Outcome:
    """In the script, "$@" is simile with these arguments."""
    return box.run("bash", "-c", script, "bash", str(box.executable), *arguments)


def expect(outcome: Outcome, output: str = "", status: int = 0) -> None:
    expect_same(f"{output}exit: {status}", f"{outcome.output}exit: {outcome.status}", "got")


def expect_mention(outcome: Outcome, *phrases: str, status: int = 1) -> None:
    if outcome.status != status or not all(phrase in outcome.output for phrase in phrases):
        raise Failure(f"wanted exit {status} and {phrases}, got {outcome}")


def check(settings: Settings, function: Callable[[Sandbox], None]) -> None:
    with scratch_folder() as folder:
        try:
            function(Sandbox(settings.simile, folder))
        except AssertionError as error:
            raise Failure(traceback.format_exc()) from error


def collect(settings: Settings) -> list[Test]:
    paths = settings.files(TESTS / "cli", "*.py")
    if TESTS not in settings.paths:  # These need Chromium, QEMU or an editor, so they run only when named.
        paths += [path for name in ("browser", "aarch64", "editors", "emulated")
                  for path in settings.files(TESTS / name, "*.py")]
    return [Test(f"{name_of(path)} {name}", partial(check, settings, function))
            for path in paths
            for name, function in runpy.run_path(str(path)).items() if name.startswith("test_")]
