"""tools/faults is too slow to run often, so its table would fall behind the passes unnoticed."""

import runpy
import sys
import tomllib

from harness.command_line import Sandbox
from harness.model import ROOT, Failure

sys.path.append(str(ROOT / "tools"))
TOOL = runpy.run_path(str(ROOT / "tools/faults"))


def test_each_fault_has_one_place_in_the_source(_: Sandbox) -> None:
    try:
        assert TOOL["changed_files"](tomllib.loads(TOOL["TABLE"].read_text()))
    except SystemExit as complaint:
        raise Failure(str(complaint)) from complaint
