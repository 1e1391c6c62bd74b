"""Programs that this host compiles for AArch64, run under QEMU. `tools/aarch64 --quick` runs these."""

import sys

from harness.command_line import Sandbox, expect
from harness.golden import read
from harness.model import ROOT, TESTS, Outcome

RUNTIME = ROOT / "build/aarch64/src/driver/runtime.o"
GENERATED_PROGRAMS = 60


def emulate(box: Sandbox, *flags: str, stress: str = "0") -> Outcome:
    assembly = box.simile("emit", "asm", "--all", "--verify", "-w", "--target=aarch64", *flags, "a.sml")
    assert assembly.status == 0, assembly.output
    box.write("a.s", assembly.output)
    expect(box.run("aarch64-linux-gnu-gcc", "-Wa,--fatal-warnings", "a.s", str(RUNTIME), "-lgmp", "-lm", "-o", "a"))
    return box.run("qemu-aarch64", "./a", env={"SIMILE_GC_STRESS": stress})


def expect_as_on_host(box: Sandbox, source: str, *flags: str, stress: str = "0") -> None:
    box.write("a.sml", source)
    wanted = box.simile("run", "-w", "a.sml")
    expect(emulate(box, *flags, stress=stress), wanted.output, wanted.status)


def test_cases(box: Sandbox) -> None:
    for output in sorted((TESTS / "cases").glob("*.out")):
        (box.folder / "a.sml").write_bytes(output.with_suffix(".sml").read_bytes())
        outcome = emulate(box)
        assert outcome == Outcome(output.read_text(), 0), (output.name, outcome)


def test_the_back_end_s_own_programs(box: Sandbox) -> None:
    for path in sorted((TESTS / "golden/native").glob("*.sml")):
        expect_as_on_host(box, read(path).source, stress="1")


def test_generated_programs(box: Sandbox) -> None:
    for seed in range(GENERATED_PROGRAMS):
        program = box.run(sys.executable, str(ROOT / "tools/differential"), "--show", f"--seed={seed}").output
        expect_as_on_host(box, program, *(["-O0"] if seed % 3 == 0 else []), stress=str(seed % 2))


def test_vector_loops(box: Sandbox) -> None:
    for seed in range(GENERATED_PROGRAMS // 3):
        show = [str(ROOT / "tools/differential"), "--show", "--families=loops", f"--seed={seed}"]
        expect_as_on_host(box, box.run(sys.executable, *show).output)


def test_branches_reach_across_a_huge_function(box: Sandbox) -> None:
    steps = "".join(f"val x = if x mod 2 = 0 then x div 2 + {i} else x * 3 - n\n" for i in range(30000))
    source = f"fun f (x, n) = if n = 0 then x else let {steps} in f (x mod 1000, n - 1) end handle Overflow => n\n"
    expect_as_on_host(box, source + "val () = print (Int.toString (f (1, 3 + length (CommandLine.arguments ()))))")
