"""Patterns. Each function adds the variables that it binds to `bound`."""

from .. import scalars
from ..sml_types import Kind, Type
from .scope import Binding, Scope


def variable(scope: Scope, type_: Type, bound: list[Binding]) -> str:
    bound.append(Binding(scope.choose.fresh("x"), type_))
    return bound[-1].name


def pattern(scope: Scope, type_: Type, bound: list[Binding], tests: int = 0) -> str:
    """An atomic pattern, with up to `tests` levels of parts that can fail to match."""
    choose = scope.choose
    if choose.chance(0.07):
        return "_"
    if choose.chance(0.07):
        return f"({variable(scope, type_, bound)} as {pattern(scope, type_, bound, tests)})"
    if type_.kind is Kind.RECORD and choose.chance(0.85):
        return record(scope, type_, bound, tests)
    if type_.name == "ref" and type_.is_inert() and choose.chance(0.6 if tests else 0.2):
        return f"(ref {pattern(scope, type_.arguments[0], bound, tests)})"
    if tests > 0 and choose.chance(0.85):
        return refutable(scope, type_, bound, tests)
    return variable(scope, type_, bound)


def record(scope: Scope, type_: Type, bound: list[Binding], tests: int) -> str:
    choose = scope.choose
    fields = type_.fields()

    def field_pattern(field: Type) -> str:
        return pattern(scope, field, bound, tests if choose.chance(1.5 / len(fields)) else 0)

    if not type_.labels and choose.chance(0.9):
        return f"({', '.join(field_pattern(field) for _, field in fields)})"
    named = choose.sample(fields, choose.choice([len(fields), choose.randint(0, len(fields))]))
    rows = [f"{label} = {field_pattern(field)}" for label, field in named] + ["..."] * (len(named) < len(fields))
    return f"({{{', '.join(rows)}}} : {type_})"


def refutable(scope: Scope, type_: Type, bound: list[Binding], tests: int) -> str:
    choose = scope.choose

    def inner(part: Type) -> str:
        return pattern(scope, part, bound, choose.randrange(tests))

    if type_.kind is Kind.SCALAR and type_ not in scalars.REALS:
        return scalars.literal(choose, type_)
    if type_.kind is Kind.DATATYPE:
        name, payload = choose.choice(type_.constructors())
        return f"({name} {inner(payload)})" if payload else name
    if type_.name == "option":
        return f"(SOME {inner(type_.arguments[0])})" if choose.chance(0.7) else "NONE"
    if type_.name == "list" and choose.chance(0.6):
        return f"({inner(type_.arguments[0])} :: {inner(type_)})"
    if type_.name == "list":
        return f"[{', '.join(inner(type_.arguments[0]) for _ in range(choose.randint(0, 2)))}]"
    return variable(scope, type_, bound)
