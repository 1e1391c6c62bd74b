"""The compiler's bytes against those of GNU `as`. It needs the cross-built Simile of `tools/aarch64`."""

import re
import sys

from harness.command_line import Sandbox, expect
from harness.model import ROOT, TESTS

# In an object file, an instruction that waits for an address has zeroes in these bits.
ADDRESS_BITS = {"CALL26": 0x03FFFFFF, "JUMP26": 0x03FFFFFF, "ADR_PREL_PG_HI21": 0x60FFFFE0}
LOW_ADDRESS_BITS = 0x003FFC00


def words_of(box: Sandbox, file: str, section: str) -> list[int]:
    expect(box.run("aarch64-linux-gnu-objcopy", "-O", "binary", f"--only-section={section}", file, "bytes"))
    return memoryview((box.folder / "bytes").read_bytes()).cast("I").tolist()


def compare(box: Sandbox, name: str) -> None:
    expect(box.simile("build", "-w", "a.sml"))
    expect(box.simile("build", "-w", "-S", "a.sml"))
    expect(box.run("aarch64-linux-gnu-as", "--fatal-warnings", "a.s", "-o", "a.o"))
    relocations = box.run("aarch64-linux-gnu-objdump", "-r", "-j", ".text", "a.o").output
    open_bits = {int(at, 16) // 4: ADDRESS_BITS.get(kind, LOW_ADDRESS_BITS)
                 for at, kind in re.findall(r"^(\w+) R_AARCH64_(\w+)", relocations, re.MULTILINE)}
    ours, theirs = words_of(box, "a", ".simile_text"), words_of(box, "a.o", ".text")
    assert len(ours) > 1000 and len(ours) == len(theirs), name
    for index, (mine, other) in enumerate(zip(ours, theirs)):
        is_padding = mine == 0 and other == 0xD503201F
        assert is_padding or (mine ^ other) & ~open_bits.get(index, 0) == 0, (name, index, hex(mine), hex(other))


def test_every_instruction_is_encoded_as_by_gnu_as(box: Sandbox) -> None:
    for output in sorted((TESTS / "cases").glob("*.out")):
        (box.folder / "a.sml").write_bytes(output.with_suffix(".sml").read_bytes())
        compare(box, output.name)
    for seed in range(130):
        show = [str(ROOT / "tools/differential"), "--show", f"--seed={seed}", *["--families=loops"] * (seed >= 100)]
        box.write("a.sml", box.run(sys.executable, *show).output)
        compare(box, f"seed {seed}")
