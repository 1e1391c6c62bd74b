"""Functions, loops and recursion."""

from __future__ import annotations

from dataclasses import dataclass

from ..tree import Node, code, joined, optional
from . import terms
from .place import Function, Place, Variable
from .shapes import INT, UNIT, Holder, Record, Shape, Sum, arrow, total
from .terms import several, term

MAX_NESTED_LOOPS = 2
MAX_INNER_CALLS = 2  # Of a function by itself, other than last.
# When the count `%` lets a function go on, its next value, and its first. Some loops run no times.
COUNTS = [("% > 0", "% - 1", ["4", "(zero + 3)", "(zero + 4)", "zero"]),
          ("% <> 0", "% - 1", ["3", "(zero + 4)", "(zero + 1)", "zero"]),
          ("% < zero + 4", "% + 1", ["0", "0", "(zero + 1)", "4"])]


def head(name: str, parameters: list[Variable], result: Shape) -> str:
    return f"fun {name} ({', '.join(f'{each.name} : {each.shape.text}' for each in parameters)}) : {result.text} =\n"


def signature(place: Place, result: Shape) -> list[Variable]:
    """Parameters, often of the same shape as each other or as the result, so that they can change places."""
    choose = place.choose
    if place.functions and choose.chance(0.3):
        return [place.fresh(shape) for shape in place.functions[-1].parameters]
    shapes = [result if choose.chance(0.5) else choose.shape()]
    for _ in range(choose.choice([0, 1, 1, 2, 3])):
        shapes.append(choose.choice(shapes) if choose.chance(0.4) else choose.shape())
    return [place.fresh(shape) for shape in shapes]


def plain_function(place: Place, result: Shape, size: int) -> tuple[Node, Function]:
    name, parameters = place.choose.fresh("f"), signature(place, result)
    body = terms.function_body(place.bind(*parameters), lambda inner: term(inner, result, size))
    return (optional(f"{head(name, parameters, result)}%\n", body),
            Function(name, [each.shape for each in parameters], result))


@dataclass
class Recursion:
    """Writes the body of one recursive function."""

    name: str
    parameters: list[Variable]
    result: Shape
    next_count: str
    late_test: str  # Made just before each call, if it is not made on entry.
    inner_calls: int

    def end(self, place: Place, size: int) -> Node:
        last_call = terms.call(place, self.result, 0) if place.choose.chance(0.3) else None
        return last_call or term(place, self.result, min(size, 2))

    def argument(self, place: Place, parameter: Variable, size: int) -> Node | str:
        choose = place.choose
        if choose.chance(0.35):
            return parameter.name
        if choose.chance(0.25):
            return choose.choice([each.name for each in self.parameters if each.shape is parameter.shape])
        if parameter.shape is INT and choose.chance(0.7):
            return code(f"{parameter.name} {choose.choice('+-')} %", term(place, INT, 0) if choose.chance(0.6) else "1")
        return choose.choice([term, terms.construction])(place, parameter.shape, size)

    def call(self, place: Place, size: int) -> Node:
        arguments = [self.argument(place, each, size // len(self.parameters)) for each in self.parameters]
        return code(f"({self.name} ({self.next_count}, %))", joined(", ", arguments))

    def inner_call(self, place: Place, size: int) -> Node:
        self.inner_calls -= 1
        choose, result, call = place.choose, self.result, self.call(place, size // 2)
        recursive = [each for each in result.made if result in each.fields] if isinstance(result, Sum) else []
        if recursive and choose.chance(0.8):
            chosen = choose.choice(recursive)
            hole = choose.choice([i for i, each in enumerate(chosen.fields) if each is result])
            if choose.chance(0.5):
                call = code("(%; %)", term(place, UNIT, 2), call)
            return chosen.applied_to([call if i == hole else terms.harmless(place, each)
                                      for i, each in enumerate(chosen.fields)])
        if isinstance(result, Record) and choose.chance(0.6):
            fields = [place.fresh(each) for each in result.fields]
            swapped = [choose.choice([other.name for other in fields if other.shape is each.shape]) for each in fields]
            return code(f"(case % of ({', '.join(each.name for each in fields)}) => ({', '.join(swapped)}))", call)
        if choose.chance(0.2):
            return code("(% handle _ => %)", call, self.end(place, size))
        if result is INT and choose.chance(0.5):
            return code("(% - %)", call, term(place, INT, 0))
        return terms.binding(place, result, call, self.step if choose.chance(0.3) else self.end, size // 2)

    def again(self, place: Place, size: int) -> Node:
        is_inner = self.inner_calls > 0 and place.choose.chance(0.8)
        call = self.inner_call(place, size) if is_inner else self.call(place, size)
        if is_inner and self.inner_calls > 0 and place.choose.chance(0.5):
            call = code(f"(if ({self.next_count}) mod 2 = 0 then % else %)", call, self.inner_call(place, size))
        return code(f"(if {self.late_test} then % else %)", call, self.end(place, 0)) if self.late_test else call

    def step(self, place: Place, size: int) -> Node:
        choose = place.choose
        if size <= 1 or choose.chance(0.15):
            return self.again(place, size)

        def step_or_end(inner: Place, inner_size: int) -> Node:
            return (self.step if choose.chance(0.6) else self.end)(inner, inner_size)

        subject = place.any_of(Sum)
        if subject and isinstance(subject.shape, Sum) and choose.chance(0.4):
            return code(f"(case {subject.name} of %)", terms.rules(place, subject.shape, step_or_end, size // 2))
        if choose.chance(0.45):
            return code("(if % then %\nelse %)", terms.test(place, size // 4), self.step(place, size // 2),
                        step_or_end(place, size // 2))
        bound = choose.choice([UNIT, INT, choose.shape()])
        return terms.binding(place, bound, term(place, bound, size // 2), self.step, size // 2)


def recursive_function(place: Place, result: Shape, size: int, inner_calls: int) -> tuple[Node, Function]:
    choose = place.choose
    name, count, parameters = choose.fresh("f"), place.fresh(INT), signature(place, result)
    goes_on, next_count, starts = choose.choice(COUNTS)
    goes_on, is_tested_first = goes_on.replace("%", count.name), choose.chance(0.6)
    recursion = Recursion(name, parameters, result, next_count.replace("%", count.name),
                          "" if is_tested_first else goes_on, inner_calls)

    def body(inner: Place) -> Node:
        step = recursion.step(inner, size)
        return code(f"if {goes_on} then %\nelse %", step, recursion.end(inner, size)) if is_tested_first else step

    inside = place.bind(count, *parameters)._replace(loops=place.loops + 1 + bool(inner_calls))
    return (optional(f"{head(name, [count, *parameters], result)}%\n", terms.function_body(inside, body)),
            Function(name, [each.shape for each in parameters], result, starts))


def any_function(place: Place, result: Shape, size: int) -> tuple[Node, Function]:
    if place.loops >= MAX_NESTED_LOOPS or place.choose.chance(0.3):
        return plain_function(place, result, size)
    return recursive_function(place, result, size, place.choose.choice([0, 0, 1, MAX_INNER_CALLS]))


def building_function(place: Place, result: Shape, size: int) -> tuple[Node, Function]:
    return recursive_function(place, place.choose.choice([result, *place.choose.shapes]), size, MAX_INNER_CALLS)


def loop(place: Place, shape: Shape, size: int) -> Node | None:
    if place.loops >= MAX_NESTED_LOOPS or size < 3:
        return None
    declaration, function = recursive_function(place, shape, size - 1, 0)
    return code(f"(let %in {function.name} ({place.choose.choice(function.starts)}, %) end)", declaration,
                joined(", ", several(place, function.parameters, 0)))


def scan(place: Place, shape: Shape, size: int) -> Node | None:
    """A loop that goes on only for one constructor of a value that never changes, and reads its fields."""
    choose, subject = place.choose, place.choose.shape()
    if not isinstance(subject, Sum) or not subject.constructors[-1].fields:
        return None
    chosen = choose.choice([each for each in subject.constructors if each.fields])
    name, fields = choose.fresh("scan"), [place.fresh(each) for each in chosen.fields]
    reads = total([terms.measure(place, each) for each in fields])
    loop_ = code(f"let fun {name} (v, i) = case v of % => if i < {reads} andalso i < 4 then {name} (v, i + 1) else i\n"
                 f"| _ => ~1\nin {name} (%, 0) end", chosen.applied_to([each.name for each in fields]),
                 terms.conditional(place, subject, 0))
    return terms.binding(place, INT, code("see (%)", loop_), terms.body_of(shape), size // 2)


def while_loop(place: Place, shape: Shape, size: int) -> Node | None:
    if place.loops >= MAX_NESTED_LOOPS:
        return None
    goes_on, next_count, starts = place.choose.choice(COUNTS)
    count = place.choose.fresh("count")
    body = term(place._replace(loops=place.loops + 1), UNIT, size * 2 // 3)
    return code(f"(let val {count} = ref {place.choose.choice(starts)}\n"
                f"in while {goes_on} do (%; {count} := {next_count}); % end)",
                f"!{count}", body, f"!{count}", term(place, shape, size // 3))


def local_function(place: Place, shape: Shape, size: int) -> Node | None:
    if size < 4:
        return None
    declaration, function = any_function(place, shape, size // 2)
    inner = place.declare(function)
    return code("(let %in if % then % else % end)", declaration, terms.test(inner, size // 4),
                terms.call_of(inner, function, size // 4), terms.call_of(inner, function, 0))


def rereading(place: Place, shape: Shape, size: int) -> Node | None:
    """Reads a ref or an array on each side of a call that may write it."""
    holder, write = place.any_of(Holder), terms.assignment(place, size // 3)
    if not holder or not write:
        return None
    name, read = place.choose.fresh("write"), terms.measure(place, holder)
    value = code(f"let fun {name} n = if n = 0 then 0 else (%; 1 + {name} (n div 2))\n"
                 f"in see ({read} + {name} (zero + 1) - 2 * {read}) end", write)
    return terms.binding(place, INT, value, terms.body_of(shape), size // 2)


def iteration(place: Place, shape: Shape, size: int) -> Node:
    """A recursive function that is given several closures, which may be specialised for each."""
    choose, name = place.choose, place.choose.fresh("iterate")
    passed = choose.choice(["f, g", "g, f"])
    step = choose.choice([f"f n - 2 * {name} ({passed}, n - 1)", f"f ({name} ({passed}, n - 1)) + g n"])
    is_one_function = choose.chance(0.3)

    def closure() -> Node:
        if is_one_function:
            return code("always %", choose.choice(INT.literals))
        return terms.closure(place, arrow(INT), size // 6)

    calls = [code(f"{name} (%, %, zero + 2)", closure(), closure()) for _ in range(2)]
    choose.calls += 1
    value = code(f"let fun {name} (f, g, n) = if n = 0 then 1 else {step}\nin see (%) end", joined(" - ", calls))
    return terms.binding(place, INT, value, terms.body_of(shape), size // 3)


def chain(place: Place, shape: Shape, size: int) -> Node:
    """Closures nested as by a monad's `bind`. The innermost uses every value, so `lift` bundles them."""
    choose = place.choose
    values = [place.fresh(choose.shape() if choose.chance(0.1) else INT) for _ in range(choose.randint(36, 44))]
    links = [code(f"bind % (fn {each.name} : {each.shape.text} =>\n", terms.harmless(place, each.shape))
             for each in values]
    result = total([terms.measure(place, each) for each in values])
    return terms.binding(place, INT, code(f"see (%{result}{')' * len(values)})", joined("", links)),
                         terms.body_of(shape), size // 2)


def long_environment(place: Place, shape: Shape, size: int) -> Node:
    """Functions that pass many captured values on, which `lift` packs into a record."""
    choose = place.choose
    values = [place.fresh(choose.shape()) for _ in range(choose.randint(9, 20))]
    lines = [code(f"val {each.name} = hide %\n", terms.harmless(place, each.shape)) for each in values]
    result = total([terms.measure(place, each) for each in values])
    for _ in range(choose.randint(2, 5)):
        name = choose.fresh("f")
        lines.append(code(f"fun {name} n = if n > 0 then 1 + {name} (n - 1) else {result}\n"))
        result = f"{name} 1 + {name} zero"
    return terms.binding(place, INT, code(f"let %in {result} end", joined("", lines)), terms.body_of(shape), size // 2)
