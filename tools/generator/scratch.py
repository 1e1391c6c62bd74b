"""Builds a changed copy of the compiler, and leaves the real source alone."""

import argparse
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cmake", action="append", default=[], metavar="ARGUMENT",
                        help="pass this to CMake, as in --cmake=-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="the default is one for each processor")


def build(folder: Path, changes: Mapping[str, str], cmake_arguments: Sequence[str], jobs: int) -> Path:
    """Gives the compiler. `changes` has the new text of some files, by their paths from the root."""
    listed = subprocess.check_output(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
                                     cwd=ROOT, text=True)
    names = {name for name in listed.split("\0") if (ROOT / name).is_file()}
    for name in names:
        content = changes[name].encode() if name in changes else (ROOT / name).read_bytes()
        copy = folder / name
        if not copy.exists() or copy.read_bytes() != content:  # An untouched file is not compiled again.
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
    for copy in [*folder.glob("src/**/*"), *folder.glob("lib/**/*")]:
        if copy.is_file() and str(copy.relative_to(folder)) not in names:
            copy.unlink()
    for command in (["cmake", "-S", ".", "-B", "build", "-G", "Ninja", "-DBUILD_TESTING=OFF", *cmake_arguments],
                    ["ninja", "-C", "build", f"-j{jobs}", "simile"]):
        ended = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if ended.returncode != 0:
            raise SystemExit(f"{ended.stdout}error: the copy in {folder} does not build")
    return folder / "build/simile"
