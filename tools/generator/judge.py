"""Runs programs in each of Simile's modes, and compares their output with that at -O0."""

import contextlib
import multiprocessing
import os
import re
import resource
import signal
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from .aimed.programs import FOR_REPL_ONLY
from .families import FAMILIES, Program, family_of, program
from .prelude import REPORT

CPU_LIMIT_SECONDS = 60
NATIVE_CPU_LIMIT_SECONDS = 5  # A program takes milliseconds, and a fault can make it loop.
SEEDS_PER_ROUND = 500  # Those given to the jobs at once.
MLTON_FLAGS = ["-default-type", "int64", "-default-type", "word64"]
REFERENCE, OPTIMISED = "O0", "optimised"

# Each way of running: its arguments, and its environment.
MODES: dict[str, tuple[list[str], dict[str, str]]] = {
    REFERENCE: (["run", "-w", "-O0"], {}),
    OPTIMISED: (["run", "-w", "--verify"], {}),
    "gc-stress": (["run", "-w"], {"SIMILE_GC_STRESS": "1"}),
    "vm": (["run", "-w", "--verify", "--engine=vm", "--no-cache"], {}),
    "vm-gc-stress": (["run", "-w", "--verify", "-O0", "--engine=vm", "--no-cache"], {"SIMILE_GC_STRESS": "1"}),
    "repl": (["repl", "-w", "--verify"], {}),
    "step": (["step", "--quiet", "--max-steps=0"], {}),
    "simplify": (["simplify"], {}),
}


@dataclass(frozen=True)
class Outcome:
    output: str
    failure: str | None  # Without the numbers that change as a program shrinks.


@dataclass(frozen=True)
class Fault:
    mode: str
    symptom: str

    def is_from_verifier(self) -> bool:
        return ", at vN of" in self.symptom


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def execute(command: Sequence[str | Path], folder: Path, settings: Mapping[str, str], given: str = "",
            seconds: int = CPU_LIMIT_SECONDS) -> Outcome:
    with subprocess.Popen(command, cwd=folder, env={**os.environ, **settings}, text=True, errors="replace",
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        # Setting the limit in the child would make Python use the slow way to start it.
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds + 1))
        output, errors = process.communicate(given)
    if process.returncode == -signal.SIGXCPU:
        return Outcome("", "out of time")
    if process.returncode == 0:
        return Outcome(output, None)
    complaint = re.search(r"(error|simile|uncaught).*", errors, re.IGNORECASE)
    reason = re.sub("[0-9]+", "N", complaint[0]) if complaint else "no message"
    return Outcome(output, f"exit {process.returncode}: {reason}")


@dataclass(frozen=True)
class Judge:
    simile: Path
    mlton: Path | None = None
    settings: Mapping[str, str] = field(default_factory=dict)

    def run(self, mode: str, text: str, folder: Path) -> Outcome:
        if mode == "mlton":
            assert self.mlton
            built = execute([self.mlton, *MLTON_FLAGS, "program.sml"], folder, {})
            return built if built.failure else execute([folder / "program"], folder, {})
        arguments, settings = MODES[mode]
        settings = {"SIMILE_SIGNAL_STRESS": "1", **settings, **self.settings}
        if mode == "repl":
            opening, closing = FOR_REPL_ONLY.split("{}")
            inputs = text.replace(opening, "").replace(closing, "")
            outcome = execute([self.simile, *arguments], folder, settings, inputs)
            return Outcome("".join(f"{line}\n" for line in REPORT.findall(outcome.output)), outcome.failure)
        seconds = NATIVE_CPU_LIMIT_SECONDS if mode in (REFERENCE, OPTIMISED) else CPU_LIMIT_SECONDS
        outcome = execute([self.simile, *arguments, "program.sml"], folder, settings, seconds=seconds)
        if mode != "simplify" or outcome.failure:
            return outcome
        (folder / "simplified.sml").write_text(outcome.output)
        return execute([self.simile, "run", "simplified.sml"], folder, settings)

    def fault(self, subject: Program, modes: Iterable[str]) -> Fault | None:
        with tempfile.TemporaryDirectory() as name:
            folder, text = Path(name), str(subject)
            (folder / "program.sml").write_text(text)
            reference = self.run(REFERENCE, text, folder)
            if reference.failure:
                return Fault(REFERENCE, reference.failure)
            for mode in dict.fromkeys([*modes, *subject.family.needs]):
                if mode not in (REFERENCE, *subject.family.lacks) and (
                        outcome := self.run(mode, text, folder)) != reference:
                    return Fault(mode, outcome.failure or f"output differs from that at -{REFERENCE}")
        return None


@dataclass(frozen=True)
class Trial:
    seed: int
    family: str
    fault: Fault | None

    def program(self) -> Program:
        return program(self.family, self.seed)


@dataclass(frozen=True)
class Plan:
    judge: Judge
    periods: Mapping[str, int]  # A mode is tried on the seeds that its period divides.
    families: list[str] = field(default_factory=lambda: list(FAMILIES))

    def trial(self, seed: int) -> Trial:
        family = family_of(seed, self.families)
        modes = [mode for mode, period in self.periods.items() if seed % period == 0]
        return Trial(seed, family, self.judge.fault(program(family, seed), modes))

    def trials(self, seeds: Iterator[int], jobs: int) -> Iterator[Trial]:
        if jobs == 1:
            yield from map(self.trial, seeds)
            return
        with multiprocessing.Pool(jobs) as pool:
            while batch := list(islice(seeds, SEEDS_PER_ROUND)):
                yield from pool.imap(self.trial, batch, chunksize=5)
            pool.close()
            pool.join()
