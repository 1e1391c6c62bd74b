"""Declarations of the core language. Each form gives its text and the scope that follows it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..sml_types import BOOL, INT, UNIT, Type, arrow, built_in, sequence, tuple_of
from ..tree import Node, code, joined, optional
from . import datatypes, expressions, uses
from .observers import observer
from .patterns import pattern, variable
from .scope import Binding, Countdown, Scope

Form = Callable[[Scope, int], tuple[Node, Scope]]

RECURSIVE_CALLS = 12  # A guess, for costs.


def local_declarations(scope: Scope, size: int) -> tuple[Node, Scope]:
    forms: list[tuple[float, Form]] = [
        (6, value), (4, result), (3, cell), (3, statement), (2, function), (1, recursive_functions), (1, exception),
        (0.3, polymorphic_values), (0.3, datatypes.declaration)]
    if size > 10 and scope.choose.chance(0.08):
        return live_values(scope, size)
    count = scope.choose.randint(1, min(4, 1 + size // 3))
    nodes = []
    for _ in range(count):
        node, scope = scope.choose.weighted(forms)(scope, size // count)
        nodes.append(node)
    return joined("", nodes), scope


def bind_value(scope: Scope, type_: Type, node: Node, cost: int) -> tuple[Node, Scope]:
    bound: list[Binding] = []
    text = pattern(scope, type_, bound, tests=int(scope.choose.chance(0.02)))
    return optional(f"val {text} : {type_} = %\n", node), scope.bind(*with_cost(bound, cost // scope.repeats))


def with_cost(bindings: list[Binding], cost: int) -> list[Binding]:
    return [binding if binding.type.is_inert() else replace(binding, cost=cost) for binding in bindings]


def value(scope: Scope, size: int, type_: Type | None = None) -> tuple[Node, Scope]:
    type_, before = type_ or scope.any_type(), scope.choose.cost
    node = expressions.expression(scope, type_, size)
    return bind_value(scope, type_, node, scope.choose.cost - before)


def result(scope: Scope, size: int) -> tuple[Node, Scope]:
    before = scope.choose.cost
    node, type_ = uses.any_use(scope, size)
    return bind_value(scope, type_, node, scope.choose.cost - before)


def cell(scope: Scope, size: int) -> tuple[Node, Scope]:
    content, name = scope.any_type(scope.choose.randint(0, 1)), scope.choose.fresh("r")
    return (optional(f"val {name} = ref %\n", expressions.expression(scope, content, size // 2)),
            scope.bind(Binding(name, built_in("ref", content))))


def statement(scope: Scope, size: int) -> tuple[Node, Scope]:
    return optional("val () = %\n", expressions.expression(scope, UNIT, size)), scope


def live_values(scope: Scope, size: int) -> tuple[Node, Scope]:
    """More values than there are registers, all needed after a statement."""
    values = [Binding(scope.choose.fresh("x"), scope.any_type(0)) for _ in range(scope.choose.randint(8, 24))]
    nodes = [optional(f"val {each.name} = %\n", expressions.expression(scope, each.type, 1)) for each in values]
    middle, scope = statement(scope.bind(*values), size)
    ends = [optional(f"val () = {observer(scope, each.type)} {each.name}\n") for each in values]
    return joined("", [*nodes, middle, *ends]), scope


def exception(scope: Scope, _: int) -> tuple[Node, Scope]:
    name = scope.choose.fresh("E")
    payload = scope.any_type(1) if scope.choose.chance(0.6) else None
    text = f"exception {name} of {payload}\n" if payload else f"exception {name}\n"
    return optional(text), replace(scope, exceptions=scope.exceptions + ((name, payload),))


def function_type(scope: Scope, variables: tuple[Type, ...], result_type: Type) -> tuple[Type, int]:
    """A type, and how many curried arguments it has. The first holds a value of each type variable."""
    choose = scope.choose
    first = [*variables, *(scope.any_type() for _ in range(choose.choice([0, 1, 1, 1, 2, 3])))]
    first += [scope.any_type(0) for _ in range(choose.randint(6, 16) * choose.chance(0.08))]
    choose.shuffle(first)
    others = [scope.any_type() for _ in range(choose.choice([0, 0, 0, 1, 1, 2]))]
    return arrow(tuple_of(*first), *others, result_type), 1 + len(others)


def parameter(scope: Scope, type_: Type, variables: tuple[Type, ...], bound: list[Binding], tests: int) -> str:
    if type_ in variables:
        return f"{variable(scope, type_, bound)} : {type_}"
    if any(part in variables for part in uses.spread(type_, is_curried=False)):
        return f"({', '.join(parameter(scope, part, variables, bound, tests) for part in type_.arguments)})"
    return f"{pattern(scope, type_, bound, tests)} : {type_}"


def clause_head(scope: Scope, function: Binding, arity: int, count: str, tests: int) -> tuple[str, Scope, Type]:
    bound: list[Binding] = []
    type_, text = function.type, function.name
    for position in range(arity):
        domain, type_ = type_.arguments
        joins_count = position == 0 and function.countdown is not None and not function.countdown.is_curried
        parts = [parameter(scope, part, function.generic, bound, tests)
                 for part in uses.spread(domain, is_curried=not joins_count)]
        if joins_count:
            parts.insert(0, count)
        elif position == 0 and function.countdown:
            text += f" {count}"
        text += f" ({', '.join(parts)})"
    return f"{text} : {type_}", scope.bind(*bound), type_


def function_scope(scope: Scope) -> tuple[tuple[Type, ...], Scope]:
    variables = scope.choose.type_variables(scope.choose.choice([0, 0, 0, 1, 1, 2]))
    return variables, replace(scope.declare(*variables), repeats=1)


def function(scope: Scope, size: int) -> tuple[Node, Scope]:
    choose, before = scope.choose, scope.choose.cost
    variables, inner = function_scope(scope)
    type_, arity = function_type(inner, variables, inner.any_type())
    own = Binding(choose.fresh("f"), type_, variables)
    count = choose.choice([1, 1, 1, 2, 4])
    clauses = []
    for remaining in reversed(range(count)):
        head, body, result_type = clause_head(inner, own, arity, "", tests=2 if remaining else 0)
        clause = code(f"{head} =\n%", expressions.expression(body, result_type, size // count))
        clauses.append(optional("%\n| ", clause) if remaining else clause)
    cost, choose.cost = choose.cost - before, before
    return optional(f"fun {sequence(variables)}%\n", joined("", clauses)), scope.bind(replace(own, cost=cost))


def recursive_functions(scope: Scope, size: int) -> tuple[Node, Scope]:
    choose, before = scope.choose, scope.choose.cost
    variables, inner = function_scope(scope)
    result_type = inner.any_type()  # Shared, so that they can end in calls of each other.
    result_type = built_in("list", result_type) if choose.chance(0.15) else result_type
    shapes = [function_type(inner, variables, result_type) for _ in range(choose.choice([1, 1, 2, 3]))]
    group = [Binding(choose.fresh("f"), type_, variables, countdown=Countdown(choose.chance(0.4)))
             for type_, _ in shapes]
    bindings = [recursive_binding(inner, own, arity, group, size // len(group))
                for own, (_, arity) in zip(group, shapes)]
    cost, choose.cost = (choose.cost - before) * RECURSIVE_CALLS // len(group), before
    return (optional(f"fun {sequence(variables)}%\n", joined("\nand ", bindings)),
            scope.bind(*(replace(own, cost=cost) for own in group)))


def recursive_binding(scope: Scope, own: Binding, arity: int, group: list[Binding], size: int) -> Node:
    choose = scope.choose
    n = choose.fresh("n")
    callees = [Binding(each.name, each.type, countdown=Countdown(each.countdown.is_curried, f"({n} - 1)", 2))
               for each in group if each.countdown]
    head, inner, type_ = clause_head(scope.bind(Binding(n, INT)), own, arity, n, tests=0)
    base = expressions.expression(inner, type_, size // 4)
    declared, inner = local_declarations(inner, size // 4)
    inner = inner.bind(*callees)

    def call() -> Node:
        return uses.use_as(inner, choose.choice(callees), type_, size // 4) or expressions.expression(inner, type_, 0)

    def after_call() -> Node:
        name = choose.fresh("x")
        return code(f"let val {name} = % in % end", call(),
                    expressions.expression(inner.bind(Binding(name, type_)), type_, size // 3))

    def under_constructor() -> Node:
        if type_.name == "list":
            return code("% :: %", expressions.expression(inner, type_.arguments[0], size // 4), call())
        carriers = [(name, payload) for name, payload in (type_.constructors() if type_.definition else [])
                    if payload and type_ in uses.spread(payload, is_curried=False)]
        if not carriers:
            return after_call()
        name, payload = choose.choice(carriers)
        return code(f"{name} (%)", joined(", ", (call() if part == type_ else expressions.expression(inner, part, 1)
                                                 for part in uses.spread(payload, is_curried=False))))

    steps: list[Callable[[], Node]] = [
        call, after_call, under_constructor, under_constructor,
        lambda: code("if % then % else %", expressions.expression(inner, BOOL, 2), call(), under_constructor()),
        lambda: code("if % then % else %", expressions.expression(inner, BOOL, size // 6), call(), call()),
        lambda: code("% handle %", call(), expressions.handler(inner, type_, size // 4)),
    ]
    step = choose.choice(steps)()
    return code(f"{head} =\nif {n} {choose.choice(['=', '<='])} 0 then %\nelse let % in % end", base, declared, step)


def polymorphic_values(scope: Scope, size: int) -> tuple[Node, Scope]:
    """One pattern that binds several polymorphic variables."""
    choose, before = scope.choose, scope.choose.cost
    variables = choose.type_variables(1)
    inner = scope.declare(*variables)
    bound = [Binding(choose.fresh("f"), arrow(variables[0], inner.any_type()), variables) for _ in range(2)]
    witness = Binding(choose.fresh("x"), variables[0])
    functions = [code(f"fn {witness.name} : {witness.type} => %",
                      expressions.expression(inner.bind(witness), each.type.arguments[1], size // 2)) for each in bound]
    return (optional(f"val {sequence(variables)}({bound[0].name}, SOME {bound[1].name}) = (%, SOME (%))\n", *functions),
            scope.bind(*with_cost(bound, choose.cost - before)))
