"""Checks which folders of src/ include which. Select it with `tests/run src`."""

import re
from functools import cache, partial
from pathlib import Path

from .model import ROOT, TESTS, Failure, Settings, Test, name_of

SOURCE = ROOT / "src"

# A folder may include the folders listed for it, and whatever those may include.
LAYERS: dict[str, list[str]] = {
    "abi": [],
    "runtime": ["abi"],
    "support": [],
    "front/syntax": ["support"],
    "front/core": ["support"],
    "front/library": ["front/syntax"],
    "front/elab": ["front/library", "front/core", "abi"],
    "front/model": ["front/elab"],
    "front/spec": ["front/syntax"],
    "front/lex": ["front/spec"],
    "front/yacc": ["front/spec"],
    "front/project": ["front/model", "front/lex", "front/yacc"],
    "middle/ssa": ["support", "abi"],
    "middle/mono": ["front/core", "middle/ssa"],
    "middle/passes": ["middle/ssa"],
    "back/regalloc": ["support"],
    "back/lir": ["middle/ssa", "back/regalloc"],
    "back/lower": ["back/lir"],
    "back/emit": ["back/lower"],
    "back/x64": ["back/lir"],
    "back/arm64": ["back/lir"],
    "back/link": ["back/emit"],
    "back/bytecode": ["middle/ssa"],
    "back/vm": ["back/bytecode", "back/lir", "runtime"],
    "driver": ["front/project", "middle/mono", "middle/passes", "back/x64", "back/arm64", "back/link",
               "back/vm"],
    "apps/bootstrap": ["driver"],
    "apps/format": ["front/project"],
    "apps/lsp": ["apps/format"],
    "apps/step": ["front/model", "runtime"],
    "apps/simplify": ["apps/format"],
    "apps/cli": ["apps/bootstrap", "apps/lsp", "apps/repl", "apps/simplify"],
    "apps/profile": ["support", "runtime"],
    "apps/repl": ["driver", "apps/profile", "apps/step"],
}
WINGS = {folder.split("/")[0] for folder in LAYERS if "/" in folder}


@cache
def allowed(folder: str) -> frozenset[str]:
    return frozenset({folder}).union(*map(allowed, LAYERS[folder]))


def folder_of(path: str) -> str:
    parts = path.split("/")
    return "/".join(parts[:2] if parts[0] in WINGS else parts[:1])


def check(folder: str, paths: list[Path]) -> None:
    if folder not in LAYERS:
        raise Failure(f"add it to LAYERS in {name_of(Path(__file__))}")
    faults = [
        f"{name_of(path)} may not include {included}"
        for path in paths
        for included in re.findall(r'^#include "(\w+/.*)"', path.read_text("utf-8"), re.MULTILINE)
        if folder_of(included) not in allowed(folder)
    ]
    if faults:
        raise Failure("\n".join(faults))


def collect(settings: Settings) -> list[Test]:
    folders: dict[str, list[Path]] = {}
    for path in sorted(SOURCE.rglob("*")):
        if path.suffix in (".h", ".cpp"):
            folders.setdefault(folder_of(path.relative_to(SOURCE).as_posix()), []).append(path)
    return [Test(f"includes of src/{folder}", partial(check, folder, paths))
            for folder, paths in folders.items()
            if settings.selects(SOURCE / folder) or settings.selects(TESTS)]
