"""What may be used at a point of the program."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..choices import Choices
from ..tree import Node
from .shapes import INT, Shape

Form = Callable[["Place", Shape, int], Node | None]  # It gives None where it does not fit.


class Author(Choices):
    shapes: Sequence[Shape] = ()
    calls = 0  # How many calls of functions have been written, not counting recursion.

    def prefer(self, forms: Mapping[Form, float]) -> None:
        self.forms = list(forms)
        self.thresholds = list(accumulate(weight * self.tastes[form] for form, weight in forms.items()))

    def form(self) -> Form:
        return self.choices(self.forms, cum_weights=self.thresholds)[0]

    def shape(self) -> Shape:
        return self.choice(self.shapes) if self.shapes and self.chance(0.65) else INT


class Variable(NamedTuple):
    name: str
    shape: Shape


class Function(NamedTuple):
    name: str
    parameters: Sequence[Shape]
    result: Shape
    starts: Sequence[str] = ()  # If it is recursive, what the count before its parameters may start at.


class Place(NamedTuple):
    choose: Author
    variables: tuple[Variable, ...] = ()
    functions: tuple[Function, ...] = ()
    exits: tuple[Variable, ...] = ()  # Continuations that have not been left, by what they take.
    loops: int = 0  # How many are around it.

    def bind(self, *variables: Variable) -> Place:
        return self._replace(variables=self.variables + variables)

    def declare(self, function: Function) -> Place:
        return self._replace(functions=self.functions + (function,))

    def fresh(self, shape: Shape) -> Variable:
        return Variable(self.choose.fresh("x"), shape)

    def named(self, shape: Shape) -> list[str]:
        return [variable.name for variable in self.variables if variable.shape is shape]

    def any_of(self, kind: type) -> Variable | None:
        found = [variable for variable in self.variables if isinstance(variable.shape, kind)]
        return self.choose.recent(found) if found else None
