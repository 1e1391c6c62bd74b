"""The families of programs, and which of them each seed belongs to."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from . import arithmetic, loops
from .aimed import programs as aimed
from .general import program as general
from .prelude import with_prelude
from .tree import Node, joined


@dataclass(frozen=True)
class Family:
    share: float  # Of the seeds. A family whose programs take long gets few.
    declarations: Callable[[int], list[Node]]
    needs: tuple[str, ...] = ()  # Modes that each of its programs is run in.
    lacks: tuple[str, ...] = ()  # Modes that cannot run its programs.


FAMILIES = {
    "data": Family(17, aimed.data),
    "scans": Family(6, aimed.scans),
    "recursion": Family(10, aimed.recursion),
    "closures": Family(11, aimed.closures),
    "knots": Family(6, aimed.knots),
    "memory": Family(11, aimed.memory),
    "handlers": Family(7, aimed.handlers),
    "continuations": Family(6, aimed.continuations),
    "preemption": Family(2, aimed.preemption, lacks=("step",)),
    "inputs": Family(2, aimed.inputs, needs=("repl",)),
    "ranges": Family(11, arithmetic.ranges),
    "arithmetic": Family(8, arithmetic.arithmetic),
    "loops": Family(6, loops.loops, lacks=("step",)),
    "records": Family(2, loops.records),
    "core": Family(2.5, general.core),
    "modules": Family(0.5, general.modules),
}


def family_of(seed: int, names: list[str]) -> str:
    return Random(f"family {seed}").choices(names, [FAMILIES[name].share for name in names])[0]


@dataclass(frozen=True)
class Program:
    family: Family
    tree: Node

    def __str__(self) -> str:
        return with_prelude(str(self.tree))


def program(family: str, seed: int) -> Program:
    """Semicolons part its declarations, so that each is one input of the REPL."""
    return Program(FAMILIES[family], joined(";\n", [*FAMILIES[family].declarations(seed), ""]))
