"""What a case is, and what the cases share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

MEMORY_CAP = 4096  # MiB
MODULUS = 1000003

# `zero` is a 0 that no optimiser can see through.
PRELUDE = f"""\
val zero = length (CommandLine.arguments ()) div 1000
fun say s = print ("result " ^ s ^ "\\n")
fun sayInt n = say (Int.toString n)
fun add (x, sum) = (sum + x) mod {MODULUS}
fun mix (x, hash) = (hash * 31 + x) mod {MODULUS}
fun sayHash xs = sayInt (foldl mix zero xs)
fun upTo n = let fun go (0, xs) = xs | go (i, xs) = go (i - 1, i :: xs) in go (n + zero, []) end
"""


@dataclass(frozen=True)
class Program:
    """A program and what a good implementation does with it."""

    source: str  # follows PRELUDE; one character per byte
    output: str  # its standard output
    fails: bool = False  # it ends in a message and a non-zero exit
    may_refuse: bool = False  # a message and a non-zero exit are as good as the output
    mentions: str = ""  # a word that the message contains
    simile_mentions: str = ""  # the same, asked only of Simile
    memory_cap: int = MEMORY_CAP


@dataclass(frozen=True)
class Case:
    name: str
    group: str
    size: int
    generate: Callable[[int], Program]


CASES: list[Case] = []


def case(group: str, size: int = 0) -> Callable[[Callable[[int], Program]], Callable[[int], Program]]:
    def register(generate: Callable[[int], Program]) -> Callable[[int], Program]:
        CASES.append(Case(generate.__name__.replace("_", "-"), group, size, generate))
        return generate
    return register


def said(value: object) -> str:
    """What the prelude's `say` prints."""
    return f"result {value}\n"


def said_hash(values: Iterable[int]) -> str:
    """What the prelude's `sayHash` prints."""
    state = 0
    for value in values:
        state = (state * 31 + value) % MODULUS
    return said(state)


def said_sum(n: int) -> str:
    """What `sayInt (foldl add 0 (upTo n))` prints."""
    return said(n * (n + 1) // 2 % MODULUS)


def lookup(function: str, key: str, n: int) -> Program:
    """Tries `f`, which maps the key made from i to i for i in 1..n, on every key and one miss."""
    return Program(f"{function}\nval () = sayHash (map (fn i => f ({key})) (upTo {n + 1}))",
                   said_hash([*range(1, n + 1), 0]))
