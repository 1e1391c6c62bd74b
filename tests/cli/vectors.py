"""Vector code: with and without AVX2, and against GNU `as`. tests/aarch64 has the same for NEON."""

import re
import sys

from harness.command_line import Sandbox, expect
from harness.model import ROOT

SEEDS = range(12)
WITHOUT_AVX2 = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2"}


def write_loops(box: Sandbox, seed: int) -> None:
    generator = str(ROOT / "tools/differential")
    box.write("a.sml", box.run(sys.executable, generator, "--show", "--families=loops", f"--seed={seed}").output)


def vector_instructions(box: Sandbox, file: str, section: str) -> list[str]:
    listing = box.run("objdump", "--disassemble", "--no-show-raw-insn", "-j", section, file).output
    return re.findall(r"\t(.*%ymm.*|.*\bv\d+\.\d*[bhsd]\b.*)", listing)


def test_a_processor_without_avx2_gives_the_same(box: Sandbox) -> None:
    for seed in SEEDS:
        write_loops(box, seed)
        wanted = box.simile("run", "-w", "-O0", "a.sml")
        expect(box.simile("build", "-w", "a.sml"))
        expect(box.run("./a"), wanted.output, wanted.status)
        expect(box.run("./a", env=WITHOUT_AVX2), wanted.output, wanted.status)


def test_the_listing_says_what_the_bytes_do(box: Sandbox) -> None:
    count = 0
    for seed in SEEDS:
        write_loops(box, seed)
        expect(box.simile("build", "-w", "a.sml"))
        expect(box.simile("build", "-w", "-S", "a.sml"))
        expect(box.run("as", "--fatal-warnings", "a.s", "-o", "a.o"))
        ours = vector_instructions(box, "a", ".simile_text")
        assert ours == vector_instructions(box, "a.o", ".text"), seed
        count += len(ours)
    assert count > 100, count
