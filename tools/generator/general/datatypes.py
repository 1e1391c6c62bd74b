"""Datatype declarations of every shape, each with its observer."""

from ..sml_types import Definition, Kind, Type, arrow, built_in, sequence, tuple_of
from ..tree import Node, optional
from .observers import observer
from .scope import Scope

# How many constructors have no argument, and how many have one.
SHAPES = [(1, 0), (2, 0), (5, 0), (0, 1), (0, 1), (1, 1), (1, 1), (3, 1), (0, 2), (1, 2), (2, 3), (0, 6)]


def declaration(scope: Scope, _: int) -> tuple[Node, Scope]:
    choose = scope.choose
    parameters = tuple(Type(Kind.VARIABLE, choose.fresh("'p")) for _ in range(choose.choice([0, 0, 1, 1, 2])))
    names = [choose.fresh("t") for _ in range(choose.choice([1, 1, 1, 2]))]
    definitions = [Definition(parameters, f"see_{name}") for name in names]
    group = [Type(Kind.DATATYPE, name, parameters, (), definition) for name, definition in zip(names, definitions)]
    for definition in definitions:
        constants, carriers = choose.choice(SHAPES)
        definition.constructors = [(choose.fresh("C"), None) for _ in range(constants)]
        for _ in range(carriers):
            fields = [field(scope, group, may_recur=bool(definition.constructors))
                      for _ in range(choose.choice([1, 1, 2, 2, 3, 5]))]
            definition.constructors.append((choose.fresh("C"), tuple_of(*fields)))

    closed = {parameter: tuple_of() for parameter in parameters}
    payloads = [payload.substitute(closed) for each in definitions for _, payload in each.constructors if payload]
    admits_equality = all(payload.admits_equality() for payload in payloads)
    is_inert = all(payload.is_inert() for payload in payloads)
    bulk = 1 + max((payload.bulk() for payload in payloads), default=0) // 3
    for definition in definitions:
        definition.admits_equality, definition.is_inert, definition.bulk = admits_equality, is_inert, bulk
    text = ("datatype " + "\nand ".join(map(binding, group))
            + "\nfun " + "\nand ".join(observer_binding(scope, type_, group) for type_ in group) + "\n")
    return optional(text), scope.declare(*group)


def field(scope: Scope, group: list[Type], may_recur: bool) -> Type:
    choose = scope.choose
    own = choose.choice(group)
    if own.arguments and choose.chance(0.4):
        parameter = choose.choice(own.arguments)
        return choose.choice([parameter, parameter, built_in("list", parameter), arrow(scope.scalar(), parameter)])
    if choose.chance(0.6):
        return scope.any_type(1)
    if own.arguments and choose.chance(0.25):  # Not regular.
        own = own.applied_to([choose.choice([tuple_of(each, each), built_in("option", each), scope.scalar()])
                              for each in reversed(own.arguments)])
    guarded = [built_in(name, own) for name in ("option", "list", "vector", "array")]
    guarded.append(built_in("ref", guarded[0]))
    return choose.choice(guarded + may_recur * ([own] * 8 + [arrow(scope.scalar(), own)]))


def binding(type_: Type) -> str:
    return f"{type_} = " + " | ".join(
        f"{name} of {payload}" if payload else name for name, payload in type_.constructors())


def observer_binding(scope: Scope, type_: Type, group: list[Type]) -> str:
    given = {parameter: f"see{i}" for i, parameter in enumerate(type_.arguments)}
    observers = f"({', '.join(given.values())})"
    given |= {own: f"(see_{own.name} {observers})" for own in group}
    cases = [f"{name} x => (mix {i}; {observer(scope, payload, given)} x)" if payload else f"{name} => mix {i}"
             for i, (name, payload) in enumerate(type_.constructors())]
    variables = sequence(type_.arguments) if type_ == group[0] else ""
    return (f"{variables}see_{type_.name} {observers} (v : {type_}) : unit =\n"
            f"if not (hasFuel ()) then () else case v of {' | '.join(cases)}")
