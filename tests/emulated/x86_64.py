"""Built programs under `qemu-x86_64`, as in an x86-64 container on an Arm machine."""

import sys

from harness.command_line import Sandbox, expect
from harness.model import ROOT


def test_the_newest_and_the_oldest_processor_give_the_same(box: Sandbox) -> None:
    generator = [sys.executable, str(ROOT / "tools/differential"), "--show", "--families=loops"]
    for seed in range(12):
        box.write("a.sml", box.run(*generator, f"--seed={seed}").output)
        wanted = box.simile("run", "-w", "-O0", "a.sml")
        expect(box.simile("build", "-w", "a.sml"))
        for processor in ("max", "qemu64"):
            expect(box.run("qemu-x86_64", "-cpu", processor, "./a"), wanted.output, wanted.status)
