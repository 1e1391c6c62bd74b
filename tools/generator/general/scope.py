"""What may be used at a point of the program, and random types made from it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .. import scalars
from ..choices import Choices
from ..sml_types import BOOL, CHAR, EXN, INT, STRING, UNIT, WORD, Kind, Type, arrow, built_in, tuple_of

MAX_CALL_COST = 4000  # Estimated in expressions evaluated. It keeps programs quick, not finite.
MAX_BULK = 50  # Types are made from earlier ones, and would otherwise grow exponentially.
LABELS = ["a", "b", "c", "d", "e", "3", "10"]


class Chooser(Choices):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.cost = 0
        self.scalars = [INT, INT, BOOL, *self.choices(scalars.ALL, k=self.randint(1, 3))]
        self.operations = scalars.operations_on({*self.scalars, WORD, CHAR, STRING})

    def type_variables(self, count: int) -> tuple[Type, ...]:
        return tuple(Type(Kind.VARIABLE, self.fresh(self.choice(["'a", "'a", "''e"]))) for _ in range(count))


@dataclass
class Countdown:
    """The first argument of a recursive function, which its type leaves out."""

    is_curried: bool
    next_value: str | None = None  # Within the function's own group.
    calls_left: int = 0


@dataclass(frozen=True)
class Binding:
    name: str
    type: Type
    generic: tuple[Type, ...] = ()
    cost: int = 0
    countdown: Countdown | None = None

    def is_recursive_call(self) -> bool:
        return self.countdown is not None and self.countdown.next_value is not None


@dataclass(frozen=True)
class Scope:
    choose: Chooser
    values: tuple[Binding, ...] = ()
    types: tuple[Type, ...] = ()  # Each type variable here is the type of one of the values.
    exceptions: tuple[tuple[str, Type | None], ...] = ()
    repeats: int = 1  # About how often this point is reached in one call of its function.

    def bind(self, *bindings: Binding) -> Scope:
        return replace(self, values=self.values + bindings)

    def declare(self, *types: Type) -> Scope:
        return replace(self, types=self.types + types)

    def in_loop(self) -> Scope:
        return replace(self, repeats=self.repeats * 5)

    def can_afford(self, binding: Binding) -> bool:
        if binding.countdown and binding.is_recursive_call():
            return self.repeats == 1 and binding.countdown.calls_left > 0
        return self.repeats * binding.cost <= MAX_CALL_COST

    def variables(self, type_: Type) -> list[str]:
        return [value.name for value in self.values
                if value.type.name == type_.name and value.type == type_ and not value.countdown and not value.generic]

    def scalar(self) -> Type:
        return self.choose.choice(self.choose.scalars)

    def equality_type(self) -> Type:
        while not (type_ := self.any_type()).admits_equality():
            pass
        return type_

    def instance_of(self, variable: Type) -> Type:
        return self.equality_type() if variable.admits_equality() else self.any_type()

    def any_type(self, depth: int = 2) -> Type:
        type_ = self.type_of_any_bulk(depth)
        return type_ if type_.bulk() <= MAX_BULK else self.scalar()

    def type_of_any_bulk(self, depth: int) -> Type:
        choose = self.choose
        if depth == 2 and self.values and choose.chance(0.3):
            value = choose.recent(self.values)
            if not value.generic:
                return value.type
        form = choose.weighted([(8, "scalar"), (6, "declared"), (0.4, "unit"), (0.2, "exn")] + (depth > 0) * [
            (2, "tuple"), (1, "record"), (0.3, "wide"), (2, "function"),
            (1.2, "list"), (1.2, "option"), (1.2, "ref"), (1.2, "array"), (0.6, "vector")])
        if form == "declared" and self.types:
            declared = choose.recent(self.types)
            return declared.applied_to([self.any_type(depth - 1) if depth > 0 else self.scalar()
                                        for _ in declared.arguments])
        if form in ("scalar", "declared"):
            return self.scalar()
        if form in ("unit", "exn"):
            return UNIT if form == "unit" else EXN
        if form == "wide":
            return tuple_of(*(self.scalar() for _ in range(choose.randint(5, 18))))
        if form == "tuple":
            return tuple_of(*(self.any_type(depth - 1) for _ in range(choose.randint(2, 4))))
        if form == "record":
            labels = tuple(sorted(choose.sample(LABELS, choose.randint(1, 4))))
            return Type(Kind.RECORD, "", tuple(self.any_type(depth - 1) for _ in labels), labels)
        if form == "function":
            return arrow(*(self.any_type(depth - 1) for _ in range(choose.choice([2, 2, 3]))))
        return built_in(form, self.any_type(depth - 1))
