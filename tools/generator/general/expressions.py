"""Expressions of a given type, all atomic. A form gives None where it does not fit."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .. import scalars
from ..sml_types import BOOL, EXN, INT, UNIT, Kind, Type, arrow, built_in, tuple_of
from ..tree import Node, code, joined, optional
from . import declarations, loops, uses
from .observers import observer, simplest
from .patterns import pattern
from .scope import Binding, Scope

Form = Callable[[Scope, Type, int], Node | None]

BASIS_EXCEPTIONS = ["Overflow", "Div", "Subscript", "Match", "Bind", "Empty"]
SMALLEST_SIZE = -2  # Sizes go on falling below zero, so that values of recursive types end.


def expression(scope: Scope, type_: Type, size: int) -> Node:
    scope.choose.cost += scope.repeats
    node = leaf(scope, type_, size) if size <= 0 else None
    while node is None:
        node = scope.choose.weighted(forms_for(type_))(scope, type_, size)
    return Node(node.parts, type_, lambda: simplest(scope, type_))


def share(size: int, count: int) -> int:
    return size - 1 if size <= 0 else (size - 1) // max(count, 1)


def several(scope: Scope, types: Sequence[Type], size: int) -> list[Node]:
    return [expression(scope, type_, share(size, len(types))) for type_ in types]


def forms_for(type_: Type) -> list[tuple[float, Form]]:
    forms: list[tuple[float, Form]] = [
        (9, uses.of_value), (1, uses.of_library), (3, let), (2, conditional), (2.5, case), (1.2, handle),
        (1, sequence), (0.5, guarded_raise), (0.5, application), (0.4, hidden), (1.5, loops.loop), (1, loops.element)]
    if type_ == UNIT:
        return forms + [(12, observation), (8, assignment), (8, loops.update), (2, loops.while_loop)]
    if type_ == BOOL:
        return forms + [(10, operation), (6, equality), (6, comparison)]
    if type_ == INT:
        return forms + [(12, operation), (3, loops.index)]
    return forms + [(15, operation if type_.kind is Kind.SCALAR else construction)]


def leaf(scope: Scope, type_: Type, size: int) -> Node:
    names = scope.variables(type_)
    if names and scope.choose.chance(0.75):
        return code(scope.choose.recent(names))
    if type_.kind is Kind.SCALAR:
        return code("(hide %)" if scope.choose.chance(0.2) else "%", scalars.literal(scope.choose, type_))
    return code(simplest(scope, type_)) if size <= SMALLEST_SIZE else construction(scope, type_, size)


def construction(scope: Scope, type_: Type, size: int) -> Node:
    choose = scope.choose
    if type_.kind is Kind.VARIABLE:
        return code(choose.choice(scope.variables(type_)))
    if type_.kind is Kind.FUNCTION:
        return code("(%)", function(scope, type_, size))
    if type_.kind is Kind.RECORD:
        return record(scope, type_, size)
    if type_.name == "ref":
        return code("(ref %)", *several(scope, type_.arguments, size))
    if type_.name in ("list", "array", "vector"):
        return container(scope, type_, size)
    if type_.name == "option":
        name, payload = ("SOME", type_.arguments[0]) if choose.chance(0.7) else ("NONE", None)
    else:
        name, payload = choose.choice(exceptions(scope) if type_ == EXN else type_.constructors())
    return code(f"({name} % : {type_})", expression(scope, payload, size - 1) if payload else "")


def function(scope: Scope, type_: Type, size: int) -> Node:
    domain, result = type_.arguments
    if size > 6 and scope.choose.chance(0.2):
        return code("fn %", rules(scope, domain, result, size))
    return code("fn %", rule(scope, domain, result, size - 1, tests=0))


def record(scope: Scope, type_: Type, size: int) -> Node:
    if not type_.labels and scope.choose.chance(0.9):
        return code("(%)", joined(", ", several(scope, type_.arguments, size)))
    fields = scope.choose.sample(type_.fields(), len(type_.arguments))
    return code("{%}", joined(", ", (code(f"{label} = %", expression(scope, field, share(size, len(fields))))
                                     for label, field in fields)))


def container(scope: Scope, type_: Type, size: int) -> Node:
    choose, element, structure = scope.choose, type_.arguments[0], type_.name.capitalize()
    if choose.chance(0.4):
        filler = expression(scope.in_loop(), arrow(INT, element), size - 1)
        return code(f"({structure}.tabulate (%, %))", loops.count(scope, 8), filler)
    if type_.name == "array" and choose.chance(0.5):
        return code("(Array.array (%, %))", loops.count(scope, 8), expression(scope, element, size - 1))
    if type_.name == "list" and choose.chance(0.4):
        return code("(% :: %)", *several(scope, [element, type_], size))
    items = joined(", ", several(scope, [element] * choose.randint(0, 4 if size > 0 else 2), size))
    return code(f"([%] : {type_})" if type_.name == "list" else f"({structure}.fromList [%] : {type_})", items)


def operation(scope: Scope, type_: Type, size: int) -> Node:
    choose = scope.choose
    if not choose.operations.get(type_):  # The type is not one that this program was given.
        return leaf(scope, type_, size)
    chosen = choose.choice(choose.operations[type_])
    operands = several(scope, chosen.operands, size)
    if len(operands) == 2 and choose.chance(0.35):
        operands = [expression(scope, chosen.operands[0], size - 1), code(scalars.literal(choose, chosen.operands[1]))]
    return perhaps_handled(scope, type_, code(chosen.template, *operands), chosen.raises)


def perhaps_handled(scope: Scope, type_: Type, node: Node, exception: str) -> Node:
    if not exception or scope.choose.chance(0.7 if exception == "Overflow" else 0.25):
        return node
    return code(f"(% handle {exception} => %)", node, expression(scope, type_, 0))


def equality(scope: Scope, _: Type, size: int) -> Node:
    compared = scope.equality_type()
    left, right = several(scope, [compared] * 2, size)
    # Two random values are seldom equal, but two evaluations of one expression often are.
    twin = size < 12 and scope.choose.chance(0.4)
    return code(f"(% {scope.choose.choice(['=', '<>'])} %)", left, left if twin else right)


def comparison(scope: Scope, _: Type, size: int) -> Node:
    """The kind of test that range analysis learns from."""
    operator = scope.choose.choice(["<", "<=", ">", ">=", "=", "<>"])
    return code(f"(% {operator} %)", loops.index(scope, INT, size), loops.index(scope, INT, size))


def let(scope: Scope, type_: Type, size: int) -> Node:
    declared, inner = declarations.local_declarations(scope, size // 2)
    return code("(let %\nin % end)", declared, expression(inner, type_, size // 2))


def conditional(scope: Scope, type_: Type, size: int) -> Node:
    return code("(if % then %\nelse %)", expression(scope, BOOL, 1 + size // 4) if size > 1 else leaf(scope, BOOL, 0),
                *several(scope, [type_] * 2, size * 3 // 4))


def rule(scope: Scope, subject: Type, result: Type, size: int, tests: int) -> Node:
    bound: list[Binding] = []
    text = pattern(scope, subject, bound, tests)
    return code(f"({text} : {subject}) => %", expression(scope.bind(*bound), result, size))


def rules(scope: Scope, subject: Type, result: Type, size: int) -> Node:
    count = scope.choose.choice([1, 1, 2, 2, 3, 4, 7])
    each = share(size, count + 1)
    refutable = [optional("%\n| ", rule(scope, subject, result, each, tests=3)) for _ in range(count)]
    return joined("", [*refutable, rule(scope, subject, result, each, tests=int(scope.choose.chance(0.04)))])


def case(scope: Scope, type_: Type, size: int) -> Node:
    candidates = [scope.any_type() for _ in range(4)]
    subjects = [subject for subject in candidates if subject.kind is Kind.DATATYPE or subject.name in (
        "list", "option", "int", "bool")] or candidates
    subject = tuple_of(*subjects[:scope.choose.choice([1, 1, 2, 3])])
    if scope.choose.chance(0.08):
        return code("(case % of % | _ => %)", expression(scope, EXN, size // 3),
                    exception_rule(scope, type_, size // 3), expression(scope, type_, size // 3))
    return code("(case % of\n%)", expression(scope, subject, size // 3), rules(scope, subject, type_, size * 2 // 3))


def exceptions(scope: Scope) -> list[tuple[str, Type | None]]:
    return [(scope.choose.choice(BASIS_EXCEPTIONS), None), *scope.exceptions[-3:]]


def exception_rule(scope: Scope, type_: Type, size: int) -> Node:
    name, payload = scope.choose.choice(exceptions(scope))
    bound: list[Binding] = []
    text = f"{name} {pattern(scope, payload, bound, scope.choose.randint(0, 1))}" if payload else name
    body = expression(scope.bind(*bound), type_, size)
    return code(f"{text} => " + ("(spend (); %)" if payload and not payload.is_inert() else "%"), body)


def handler(scope: Scope, type_: Type, size: int) -> Node:
    specific = [optional("% | ", exception_rule(scope, type_, size // 3)) for _ in range(scope.choose.randint(0, 2))]
    if scope.choose.chance(0.4):
        return joined("", [*specific, exception_rule(scope, type_, size // 3)])
    name = scope.choose.fresh("e")
    fallback = expression(scope.bind(Binding(name, EXN)), type_, size // 3)
    return joined("", [*specific, code(f"{name} => (%%)", optional(f"seeExn {name}; ") if scope.choose.chance(0.5)
                                       else "", fallback)])


def handle(scope: Scope, type_: Type, size: int) -> Node:
    body = guarded_raise if scope.choose.chance(0.4) else expression
    return code("(%\nhandle %)", body(scope, type_, size * 2 // 3), handler(scope, type_, size // 3))


def guarded_raise(scope: Scope, type_: Type, size: int) -> Node:
    return code("(if % then raise % else %)", *several(scope, [BOOL, EXN], size // 2),
                expression(scope, type_, size // 2))


def sequence(scope: Scope, type_: Type, size: int) -> Node:
    return code("(%; %)", *several(scope, [UNIT, type_], size))


def application(scope: Scope, type_: Type, size: int) -> Node:
    argument = scope.any_type()
    return code("(% %)", *several(scope, [arrow(argument, type_), argument], size))


def hidden(scope: Scope, type_: Type, size: int) -> Node:
    return code("(hide %)", expression(scope, type_, size - 1))


def observation(scope: Scope, _: Type, size: int) -> Node:
    node, type_ = uses.any_use(scope, size)
    return code(f"({observer(scope, type_)} %)", node)


def assignment(scope: Scope, _: Type, size: int) -> Node:
    cells = [value.type for value in scope.values if value.type.name == "ref"]
    cell = scope.choose.recent(cells) if cells else built_in("ref", scope.scalar())
    return code("(% := %)", expression(scope, cell, size // 8), expression(scope, cell.arguments[0], size * 3 // 4))
