"""Expressions of a given shape, all atomic."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..tree import Node, code, joined, optional
from .place import Function, Place, Variable
from .shapes import INT, UNIT, Arrow, Holder, Shape, Sum, cell

COMPARISONS = ["<", "<", "<=", ">", ">=", "=", "<>"]
DEPTH = "6"  # To which a whole value is measured.

Body = Callable[[Place, int], Node]


def term(place: Place, shape: Shape, size: int) -> Node:
    node = leaf(place, shape) if size <= 0 else None
    while node is None:
        node = place.choose.form()(place, shape, size)
    return Node(node.parts, shape, shape.least)


def several(place: Place, shapes: Sequence[Shape], size: int) -> list[Node]:
    return [term(place, shape, (size - 1) // len(shapes)) for shape in shapes]


def measure(place: Place, variable: Variable, depth: str = "") -> str:
    place.choose.calls += variable.shape.holds_function()
    return variable.shape.measure(variable.name, depth)


def leaf(place: Place, shape: Shape) -> Node:
    if shape is UNIT:
        return assignment(place, 0) or Node(["()"])
    if shape is INT and place.variables and place.choose.chance(0.5):
        return Node([measure(place, place.choose.recent(place.variables))])
    return harmless(place, shape)


def harmless(place: Place, shape: Shape) -> Node:
    """It has no effect, and raises nothing."""
    choose, names = place.choose, place.named(shape)
    if names and choose.chance(0.75):
        return Node([choose.recent(names)])
    if shape is INT:
        return Node([choose.choice(["{}", "{}", "(zero + {})"]).format(choose.choice(INT.literals))])
    if isinstance(shape, Arrow):
        return code("(always %)", harmless(place, shape.result)) if choose.chance(0.4) else closure(place, shape, 0)
    return shape.make(choose, lambda part: harmless(place, part), choose.chance(0.3))


def test(place: Place, size: int) -> Node:
    choose = place.choose
    if size > 1 and choose.chance(0.3):
        return code(f"(% {choose.choice(['andalso', 'orelse'])} %)", test(place, size // 2), test(place, size // 2))
    left = term(place, INT, size - 1)
    if choose.chance(0.25):
        return code("(% mod 2 = 0)", left)
    return code(f"(% {choose.choice(COMPARISONS)} %)", left, harmless(place, INT))


def function_body(place: Place, make: Callable[[Place], Node]) -> Node:
    before = place.choose.calls
    body = make(place._replace(exits=()))
    return body if place.choose.calls == before else code("(spend (); %)", body)


def closure(place: Place, shape: Arrow, size: int) -> Node:
    parameter = place.fresh(INT)
    body = function_body(place.bind(parameter), lambda inner: term(inner, shape.result, size))
    return code(f"(fn {parameter.name} : int => %)", body)


def construction(place: Place, shape: Shape, size: int) -> Node:
    choose = place.choose
    if shape is UNIT:
        return assignment(place, size) or code("(mix %)", term(place, INT, size - 1))
    if shape is INT:
        operator = choose.choice(["+", "+", "+", "+", "-", "-", "*", "div", "mod"])
        return code(f"(% {operator} %)", *several(place, [INT, INT], size))
    if isinstance(shape, Arrow):
        return closure(place, shape, size // 2 + 1)
    return shape.make(choose, lambda part: term(place, part, size // 3), True)


def assignment(place: Place, size: int) -> Node | None:
    target = place.any_of(Holder)
    if not target or not isinstance(target.shape, Holder) or not target.shape.writing:
        return None
    return code(target.shape.writing, target.name, term(place, target.shape.content, size - 1)
                if target.shape.content is not UNIT else "()")


def reading(place: Place, shape: Shape, size: int) -> Node | None:
    """Takes the value from a holder or a closure."""
    for name, source in reversed(place.variables):
        if isinstance(source, Holder) and source.content is shape and place.choose.chance(0.7):
            return code(source.reading, name)
        if isinstance(source, Arrow) and source.result is shape and place.choose.chance(0.7):
            place.choose.calls += 1
            return code(f"({name} %)", term(place, INT, size - 1))
    return None


def conditional(place: Place, shape: Shape, size: int) -> Node:
    return code("(if % then %\nelse %)", test(place, size // 4), *several(place, [shape, shape], size))


def sequence(place: Place, shape: Shape, size: int) -> Node:
    return code("(%; %)", *several(place, [UNIT, shape], size))


def binding(place: Place, shape: Shape, value: Node, body: Body, size: int) -> Node:
    variable = place.fresh(shape)
    return code(f"(let val {variable.name} : {shape.text} = %\nin % end)", value, body(place.bind(variable), size))


def body_of(shape: Shape) -> Body:
    return lambda place, size: term(place, shape, size)


def let(place: Place, shape: Shape, size: int) -> Node:
    bound = place.choose.shape()
    return binding(place, bound, term(place, bound, size // 2), body_of(shape), size // 2)


def local_cell(place: Place, shape: Shape, size: int) -> Node:
    """A ref that is written, and then holds the result."""
    variable = place.fresh(cell(shape))
    inner = place.bind(variable)
    steps = [optional("%; ", each) for each in several(inner, [UNIT] * place.choose.randint(1, 3), size)]
    return code(f"(let val {variable.name} = ref % in %!{variable.name} end)", term(place, shape, 0), joined("", steps))


def stale_value(place: Place, shape: Shape, size: int) -> Node:
    """A value that only one branch needs, after a statement that may change what it came from."""
    value, name = reading(place, shape, 0) or term(place, shape, size // 3), place.choose.fresh("x")
    statement = assignment(place, 1) or term(place, UNIT, size // 3)
    return code(f"(let val {name} = % in %; if % then {name} else % end)", value, statement, test(place, 0),
                term(place, shape, size // 3))


def rules(place: Place, subject: Sum, body: Body, size: int) -> Node:
    found = []
    for constructor in place.choose.sample(subject.constructors, min(3, len(subject.constructors))):
        bound = [place.fresh(each) for each in constructor.fields]
        found.append(code("% => %", constructor.applied_to([each.name for each in bound]),
                          body(place.bind(*bound), size // 2)))
    if subject.is_open or len(found) < len(subject.constructors):
        found.append(code("_ => %", body(place, 0)))
    return joined("\n| ", found)


def case(place: Place, shape: Shape, size: int) -> Node | None:
    subject = place.choose.shape()
    if not isinstance(subject, Sum):
        return None
    return code("(case % of %)", place.choose.choice([term, conditional])(place, subject, size // 2),
                rules(place, subject, body_of(shape), size // 2))


def call_of(place: Place, function: Function, size: int) -> Node:
    place.choose.calls += 1
    count = [place.choose.choice(function.starts)] if function.starts else []
    return code(f"({function.name} (%))", joined(", ", [*count, *several(place, function.parameters, size)]))


def measured(place: Place, shape: Shape, value: Node) -> Node:
    return binding(place, shape, value, lambda inner, _: Node([measure(inner, inner.variables[-1], DEPTH)]), 0)


def call(place: Place, shape: Shape, size: int) -> Node | None:
    fitting = [function for function in place.functions if shape is INT or function.result is shape]
    if not fitting:
        return None
    function = place.choose.recent(fitting)
    node = call_of(place, function, size)
    return node if function.result is shape else measured(place, function.result, node)


def handle(place: Place, shape: Shape, size: int) -> Node:
    choose = place.choose
    raised = choose.shape()
    if not isinstance(raised, Sum) or not raised.is_open:
        name = choose.choice(["Div", "Overflow", "Subscript", "_"])
        return code(f"(% handle {name} => %)", term(place, shape, size - 1), term(place, shape, size // 4))
    return code("(%\nhandle %)", choose.choice([term, guarded_raise])(place, shape, size * 2 // 3),
                rules(place, raised, body_of(shape), size // 2))


def guarded_raise(place: Place, shape: Shape, size: int) -> Node:
    kinds = [each for each in place.choose.shapes if isinstance(each, Sum) and each.is_open]
    raised = term(place, place.choose.choice(kinds), size // 3) if kinds else Node(["Subscript"])
    return code("(if % then raise % else %)", test(place, size // 4), raised, term(place, shape, size // 2))


def capture(place: Place, shape: Shape, size: int) -> Node:
    exit_ = place.fresh(shape)
    return code(f"(MLton.Cont.callcc (fn {exit_.name} => %))",
                term(place._replace(exits=place.exits + (exit_,)), shape, size - 1))


def throw(place: Place, shape: Shape, size: int) -> Node | None:
    if not place.exits:
        return None
    exit_ = place.choose.choice(place.exits)
    return code(f"(if % then MLton.Cont.throw ({exit_.name}, %) else %)", test(place, 0),
                *several(place, [exit_.shape, shape], size))


def fork(place: Place, shape: Shape, size: int) -> Node:
    return binding(place, INT, code("(fork %)", harmless(place, INT)), body_of(shape), size - 1)
