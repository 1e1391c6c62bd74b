"""Draws the shapes of one program, to cover each representation in src/middle/mono/README.md."""

from collections.abc import Mapping, Sequence

from ..choices import Choices
from ..tree import Node, optional
from .shapes import INT, RARE, Constructor, Shape, Sum, array, arrow, cell, record, vector

# How many constructors have no argument, and how many have one.
DATATYPES = {"enumeration": [(2, 0), (5, 0)], "wrapper": [(0, 1)], "optional": [(1, 1), (2, 1), (3, 1)],
             "variant": [(0, 2), (1, 2), (2, 3)], "tree": [(1, 1), (1, 2), (0, 3), (1, 3)]}
HOLDERS = {"cell": cell, "array": array, "vector": vector, "arrow": arrow}
MAX_PART_SIZE = 150  # Of its measurement's text.


class Pool:
    def __init__(self, choose: Choices, kinds: Mapping[str, float], count: int, scalars: Sequence[Shape]) -> None:
        self.choose = choose
        self.scalars = choose.choices(scalars, k=choose.choice([1, 2, 3, 10]))
        self.shapes: list[Shape] = []
        self.declarations: list[Node] = []
        for kind in choose.choices(list(kinds), list(kinds.values()), k=count):
            self.shapes.append(self.draw(kind))

    def part(self) -> Shape:
        small = [shape for shape in self.shapes if len(shape.measure("v", "")) < MAX_PART_SIZE]
        if small and self.choose.chance(0.4):
            return self.choose.choice(small)
        return self.choose.choice(RARE) if self.choose.chance(0.01) else self.choose.choice(self.scalars)

    def draw(self, kind: str) -> Shape:
        choose = self.choose
        if kind in HOLDERS:
            return HOLDERS[kind](INT if choose.chance(0.4) else self.part())
        if kind == "scalar":
            return self.part()
        if kind == "record":
            fields = [self.part() for _ in range(choose.choice([1, 1, 2, 3, 4]))]
            return record(*fields, choose.choice(fields))
        shape = self.datatype(kind) if kind in DATATYPES else self.exceptions() if kind == "exn" else self.library(kind)
        base, *others = shape.constructors
        odds = choose.choice([0, 0.6, 1, 1])
        shape.made = [base, *(each for each in others
                              if not each.fields or shape in each.fields or choose.chance(odds))]
        self.declarations.append(optional(shape.walker_declaration()))
        return shape

    def library(self, kind: str) -> Sum:
        content = self.part()
        shape = Sum(f"{content.text} {kind}", self.choose.fresh("walk"))
        shape.constructors = ([Constructor("nil", []), Constructor("op ::", [content, shape])] if kind == "list"
                              else [Constructor("NONE", []), Constructor("SOME", [content])])
        return shape

    def constructor(self, prefix: str, sizes: list[int]) -> Constructor:
        return Constructor(self.choose.fresh(prefix), [self.part() for _ in range(self.choose.choice(sizes))])

    def datatype(self, kind: str) -> Sum:
        choose = self.choose
        shape = Sum(choose.fresh("t"), choose.fresh("walk"))
        constants, carriers = choose.choice(DATATYPES[kind])
        shape.constructors = [self.constructor("C", sizes)
                              for sizes in [[0]] * constants + [[1, 1, 2, 2, 3, 4]] * carriers]
        for each in shape.constructors[1:] if kind == "tree" else []:
            fields = [*each.fields[:2], *[shape] * choose.choice([1, 1, 2])]
            each.fields = choose.sample(fields, len(fields))
        self.declarations.append(optional(f"datatype {shape.text} = {' | '.join(map(spelling, shape.constructors))}\n"))
        return shape

    def exceptions(self) -> Sum:
        shape = Sum("exn", self.choose.fresh("walk"), [self.constructor("E", [0, 1, 1, 2, 4]) for _ in range(2)],
                    is_open=True)
        self.declarations.append(optional(f"exception {' and '.join(map(spelling, shape.constructors))}\n"))
        return shape


def spelling(constructor: Constructor) -> str:
    return f"{constructor.name} of {record(*constructor.fields).text}" if constructor.fields else constructor.name
