"""Counted loops, and indices that lie on and just past the ends of sequences."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from .. import scalars
from ..sml_types import BOOL, CHAR, INT, STRING, UNIT, Type, built_in
from ..tree import Node, code, joined
from . import expressions
from .patterns import variable
from .scope import Binding, Scope

MAX_REPEATS = 25


@dataclass(frozen=True)
class Counter:
    """`%` stands for the counter."""

    type: Type
    start: str
    goes_on: str
    step: str


def count(scope: Scope, limit: int) -> Node:
    """A natural number below the limit."""
    if scope.choose.chance(0.4):
        return code(f"(% mod {limit})", expressions.expression(scope, INT, 0))
    return code(scope.choose.choice(["%", "(hide %)"]), str(scope.choose.randrange(1, limit)))


def length_of(sequence: Binding) -> str:
    function = "size" if sequence.type == STRING else f"{sequence.type.name.capitalize()}.length"
    return f"({function} {sequence.name})"


def sequences(scope: Scope) -> list[Binding]:
    return [value for value in scope.values if value.type.name in ("array", "vector", "string")]


def index(scope: Scope, _: Type, size: int) -> Node:
    choose = scope.choose
    lengths = [length_of(choose.recent(sequences(scope)))] if sequences(scope) else []
    names = scope.variables(INT) or ["zero"]
    counters = [name for name in names if name.startswith("i")][-2:]
    base, other = choose.choices([*counters * 5, choose.recent(names), choose.recent(names), *lengths, "0", "1"], k=2)
    small = choose.randint(1, 4)
    return code(choose.choice([base] * 8 + [
        f"({base} + 1)", f"({base} - 1)", f"({base} - 1)", f"({base} + ~{small})", f"({base} - ~{small})",
        f"({base} - {other})", f"({base} + {other})", f"({other} - 1 - {base})", f"({base} * {small})",
        f"({base} div {small})", f"({base} mod {small})", f"(Int.rem ({base}, {small}))",
        f"(Word.toIntX (Word.andb (Word.fromInt {base}, 0w{small})))", scalars.literal(choose, INT)]))


def element(scope: Scope, type_: Type, size: int) -> Node | None:
    holders = [value for value in sequences(scope) if (value.type.arguments or (CHAR,)) == (type_,)]
    if not holders:
        return None
    return subscript(scope, scope.choose.recent(holders), size)


def subscript(scope: Scope, holder: Binding, size: int) -> Node:
    type_ = holder.type.arguments[0] if holder.type.arguments else CHAR
    spend = "" if type_.is_inert() else "spend (); "
    read = code(f"({spend}{holder.type.name.capitalize()}.sub ({holder.name}, %))", index(scope, INT, size))
    return expressions.perhaps_handled(scope, type_, read, "Subscript")


def update(scope: Scope, _: Type, size: int) -> Node | None:
    arrays = [value for value in scope.values if value.type.name == "array"]
    if not arrays:
        return None
    array = scope.choose.recent(arrays)
    stored = expressions.expression(scope, array.type.arguments[0], size - 1)
    write = code(f"(Array.update ({array.name}, %, %))", index(scope, INT, size), stored)
    return expressions.perhaps_handled(scope, UNIT, write, "Subscript")


def counter_to_the_edge(scope: Scope) -> Counter:
    """It ends at an edge of its type, or overflows on the step past it."""
    choose = scope.choose
    type_ = choose.choice([*scalars.INT_BITS, *scalars.WORD_BITS])
    low, high = scalars.limits(type_)
    first = min(max(scalars.edge_value(choose, type_) - 2, low), high - 4)
    start, stop = (choose.choice(["{}", "(hide {})"]).format(scalars.number(type_, n)) for n in (first, first + 4))
    one = scalars.number(type_, 1)
    inclusive = "=" if type_ in scalars.INT_BITS and choose.chance(0.5) else ""
    if choose.chance(0.5):
        return Counter(type_, start, choose.choice([f"% <{inclusive} {stop}", f"% <> {stop}"]), f"% + {one}")
    return Counter(type_, stop, choose.choice([f"% >{inclusive} {start}", f"% <> {start}"]), f"% - {one}")


def any_counter(scope: Scope) -> Counter:
    choose = scope.choose
    if choose.chance(0.2):
        return counter_to_the_edge(scope)
    end = length_of(choose.recent(sequences(scope))) if sequences(scope) else str(count(scope, 7))
    start, step = choose.choice(["0", "0", "0", "1", "~1"]), choose.choice([1, 1, 1, 2, 3])
    return choose.choice([
        Counter(INT, start, f"% < {end}", f"% + {step}"),
        Counter(INT, start, choose.choice([f"% <= {end}", f"% <= {end} - 1", f"% + 1 < {end}"]), f"% + {step}"),
        Counter(INT, "0", f"% <> {end}", "% + 1"),
        Counter(INT, choose.choice([end, f"{end} - 1"]), f"% {choose.choice(['>', '>='])} {start}", f"% - {step}"),
    ])


def with_sequence(scope: Scope, size: int) -> tuple[Node, Scope]:
    """Perhaps declares something for a loop to run over."""
    if scope.choose.chance(0.5):
        return code(""), scope
    type_ = built_in(scope.choose.choice(["array", "array", "vector"]), scope.any_type(scope.choose.randint(0, 1)))
    name = scope.choose.fresh("a")
    return code(f"val {name} = %\n", expressions.expression(scope, type_, size)), scope.bind(Binding(name, type_))


def loop(scope: Scope, type_: Type, size: int) -> Node | None:
    """A tail-recursive function of a counter and some accumulators."""
    choose = scope.choose
    if scope.repeats > MAX_REPEATS or size < 5:
        return None
    sequence, scope = with_sequence(scope, size // 8)
    counter, name, i = any_counter(scope), choose.fresh("loop"), choose.fresh("i")
    carried = [type_] + [scope.any_type(1) for _ in range(choose.choice([0, 0, 1, 2, 3, 12]))]
    bound = [Binding(i, counter.type)]
    parameters = ", ".join(f"{variable(scope, each, bound)} : {each}" for each in carried)
    inner = scope.bind(*bound)
    body = inner.in_loop()
    read = code("")
    if sequences(scope):
        holder = choose.recent(sequences(scope))
        item = Binding(choose.fresh("x"), holder.type.arguments[0] if holder.type.arguments else CHAR)
        read, body = code(f"val {item.name} = %", subscript(body, holder, 0)), body.bind(item)

    def again() -> Node:
        arguments = expressions.several(body, carried, size // 2)
        return code(f"{name} (%)", joined(", ", [code(counter.step, i), *arguments]))

    turns: list[Callable[[], Node]] = [
        again, again,
        lambda: code("(%; %)", expressions.expression(body, UNIT, size // 3), again()),
        lambda: code("if % then % else %", expressions.expression(body, BOOL, 3), again(), again()),
        lambda: code("if % then % else %", *expressions.several(body, [BOOL, type_], size // 3), again()),
        lambda: code("% handle %", again(), expressions.handler(body, type_, size // 4)),
    ]
    result = expressions.expression(inner, type_, size // 6) if choose.chance(0.5) else code(bound[1].name)
    return code(f"(let %fun {name} ({i} : {counter.type}, {parameters}) : {type_} =\n"
                f"if % then let % in % end\nelse %\nin {name} ({counter.start}, %) end)",
                sequence, code(counter.goes_on, i), read, choose.choice(turns)(), result,
                joined(", ", expressions.several(scope, carried, 1)))


def while_loop(scope: Scope, _: Type, size: int) -> Node | None:
    if scope.repeats > MAX_REPEATS:
        return None
    sequence, scope = with_sequence(scope, size // 8)
    counter, cell, i = any_counter(scope), scope.choose.fresh("cell"), scope.choose.fresh("i")
    body = expressions.expression(scope.bind(Binding(i, counter.type)).in_loop(), UNIT, size * 3 // 4)
    return code(f"(let %val {cell} = ref ({counter.start})\n"
                f"in while % do let val {i} = !{cell} in %; {cell} := % end end)",
                sequence, code(counter.goes_on, f"!{cell}"), body, code(counter.step, i))
