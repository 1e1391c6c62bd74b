"""The types of a program's values: how to make one, and how to measure it as an integer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..choices import Choices
from ..tree import Node, code, joined

Part = Callable[["Shape"], Node | str]  # Gives an atomic expression for a part of a value.


@dataclass(eq=False)
class Shape:
    text: str

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        """An atomic expression that raises nothing unless its parts do."""
        raise NotImplementedError

    def measure(self, value: str, depth: str) -> str:
        """An atomic integer. Recursive parts are followed to this depth, or not at all if it is empty."""
        raise NotImplementedError

    def least(self) -> str:
        return str(self.make(Choices(0), Shape.least, False))

    def holds_function(self) -> bool:
        return False


@dataclass(eq=False)
class Scalar(Shape):
    literals: Sequence[str]
    measurement: str

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        first, second = choose.choice(self.literals), choose.choice(self.literals)
        if choose.chance(0.5) or part is Shape.least:
            return Node([first])
        return code(f"(if % < 2 then {first} else {second})", part(INT))

    def measure(self, value: str, depth: str) -> str:
        return self.measurement.replace("%", value)


def ordered(text: str, *literals: str) -> Scalar:
    low, middle, high = (f"({literal} : {text})" for literal in literals)
    return Scalar(text, [low, middle, high], f"(if % < {middle} then 1 else if % < {high} then 2 else 3)")


INT = Scalar("int", ["0", "1", "1", "2", "2", "3", "4", "5", "7", "~1", "~2"], "%")
UNIT = Scalar("unit", ["()"], "0")
STRING = Scalar("string", ['""', '"a"', '"bc"', '"abcde"'], "(size %)")
COMMON = [INT, INT, INT, STRING, STRING, UNIT, Scalar("bool", ["true", "false"], "(if % then 1 else 2)"),
          Scalar("char", ['#"\\000"', '#"\\003"', '#"\\255"'], "(ord %)"), ordered("real", "~0.5", "2.0", "1E9"),
          ordered("word", "0w0", "0w9", "0wxFFFFFFFFFFFFFFFF")]
RARE = [ordered("Word8.word", "0w1", "0w128", "0w255"), ordered("Int16.int", "~300", "0", "32767"),
        ordered("Int32.int", "~7", "0", "70000"), ordered("Real32.real", "~1.0", "0.5", "3E9"),
        ordered("IntInf.int", "~1", "5", "100000000000000000000")]


def total(measures: Sequence[str]) -> str:
    """It depends on their order."""
    return f"({' + '.join(f'{i} * {each}' if i > 1 else each for i, each in enumerate(measures, 1))})"


@dataclass(eq=False)
class Record(Shape):
    fields: Sequence[Shape]

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        return code("(%)", joined(", ", map(part, self.fields)))

    def measure(self, value: str, depth: str) -> str:
        return total([each.measure(f"(#{i} {value})", depth) for i, each in enumerate(self.fields, 1)])

    def holds_function(self) -> bool:
        return any(each.holds_function() for each in self.fields)


def record(*fields: Shape) -> Record:
    return Record(f"({' * '.join(each.text for each in fields)})", fields)


@dataclass(eq=False)
class Holder(Shape):
    """A ref, a sequence or an exception. In the templates, `%` is a part or a value, and `@` a measure."""

    content: Shape
    making: str
    reading: str
    measurement: str = "@"
    writing: str = ""

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        return code(self.making, *(part(self.content) for _ in range(self.making.count("%"))))

    def measure(self, value: str, depth: str) -> str:
        content = self.content.measure(self.reading.replace("%", value), depth)
        return self.measurement.replace("%", value).replace("@", content)

    def holds_function(self) -> bool:
        return self.content.holds_function()


def cell(content: Shape) -> Holder:
    return Holder(f"{content.text} ref", content, "(ref %)", "(! %)", writing="(% := %)")


def array(content: Shape) -> Holder:
    return Holder(f"{content.text} array", content, "(Array.array (2, %))", "(Array.sub (%, zero + 1))",
                  "(Array.length % + @)", "(Array.update (%, 1, %))")


def vector(content: Shape) -> Holder:
    return Holder(f"{content.text} vector", content, "(vector [%, %])", "(Vector.sub (%, 1))", "(Vector.length % + @)")


@dataclass(eq=False)
class Arrow(Shape):
    """A function of an integer."""

    result: Shape

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        return code("(fn _ : int => %)", part(self.result))

    def measure(self, value: str, depth: str) -> str:
        return self.result.measure(f"({value} 2)", depth)

    def holds_function(self) -> bool:
        return True


def arrow(result: Shape) -> Arrow:
    return Arrow(f"(int -> {result.text})", result)


@dataclass
class Constructor:
    name: str
    fields: Sequence[Shape]

    def applied_to(self, parts: Sequence[Node | str]) -> Node:
        return code(f"({self.name} (%))", joined(", ", parts)) if parts else Node([self.name])


@dataclass(eq=False)
class Sum(Shape):
    """A datatype, or `exn`. Its `walker` measures the recursive parts."""

    walker: str
    constructors: list[Constructor] = field(default_factory=list)
    made: list[Constructor] = field(default_factory=list)  # The others never occur. The first is not recursive.
    is_open: bool = False

    def make(self, choose: Choices, part: Part, may_recur: bool) -> Node:
        chosen = choose.choice([each for each in self.made if may_recur or self not in each.fields])
        return code(f"(% : {self.text})", chosen.applied_to([part(each) for each in chosen.fields]))

    def measure(self, value: str, depth: str) -> str:
        return f"({self.walker} ({value}, {depth}))" if depth else self.by_cases(value, "")

    def by_cases(self, value: str, depth: str) -> str:
        rules = []
        for number, constructor in enumerate(self.constructors):
            names = [f"y{i}" for i in range(len(constructor.fields))]
            parts = [each.measure(name, depth) for name, each in zip(names, constructor.fields)
                     if depth or not isinstance(each, Sum)]
            rules.append(f"{constructor.applied_to(names)} => {total([str(number), *parts])}")
        return f"(case {value} of {' | '.join(rules)}{' | _ => 9' * self.is_open})"

    def walker_declaration(self) -> str:
        return (f"fun {self.walker} (v : {self.text}, depth) : int =\n"
                f"if depth = 0 then 0 else {self.by_cases('v', 'depth - 1')}\n")

    def holds_function(self) -> bool:
        return any(part is not self and part.holds_function() for each in self.constructors for part in each.fields)
