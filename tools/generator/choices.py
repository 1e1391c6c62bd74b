"""The random choices of one program."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Choices(Random):
    """Each program has its own tastes, so that rare forms meet in some."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.names = 0
        self.tastes: dict[object, float] = defaultdict(lambda: self.choice([0.2, 1, 1, 1, 3]))

    def fresh(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, options: Sequence[tuple[float, T]]) -> T:
        return self.choices(options, [weight * self.tastes[option] for weight, option in options])[0][1]

    def recent(self, items: Sequence[T]) -> T:
        return items[-1 - int(len(items) * self.random() ** 3)]
