"""For any type: its simplest value, and a function that folds its values into the checksum."""

from collections.abc import Mapping
from random import Random

from .. import scalars
from ..sml_types import EXN, Kind, Type
from .scope import Scope

EMPTY = {"list": "[]", "option": "NONE", "array": "Array.fromList []", "vector": "Vector.fromList []", "exn": "Empty"}


def simplest(scope: Scope, type_: Type) -> str:
    if type_.kind is Kind.SCALAR:
        return scalars.literal(Random(1), type_)
    if type_.kind is Kind.VARIABLE:
        return scope.variables(type_)[0]
    if type_.kind is Kind.FUNCTION:
        return f"(fn _ : {type_.arguments[0]} => {simplest(scope, type_.arguments[1])})"
    if type_.labels:
        return "{" + ", ".join(f"{label} = {simplest(scope, field)}" for label, field in type_.fields()) + "}"
    if type_.kind is Kind.RECORD:
        return f"({', '.join(simplest(scope, field) for field in type_.arguments)})"
    if type_.definition:
        name, payload = type_.constructors()[0]
        return f"({name} {simplest(scope, payload) if payload else ''} : {type_})"
    if type_.name == "ref":
        return f"(ref {simplest(scope, type_.arguments[0])})"
    return f"({EMPTY[type_.name]} : {type_})"


def observer(scope: Scope, type_: Type, given: Mapping[Type, str] = {}) -> str:
    """`given` has the observers of the types that a declaration's own observer is being made for."""
    if type_ in given:
        return given[type_]
    if type_.kind is Kind.SCALAR:
        return scalars.observer(type_)
    if type_ == EXN:
        return "seeExn"
    # Observing the other instances of a type that is not regular would take polymorphic recursion.
    if type_.kind is Kind.VARIABLE or any(type_.name == own.name for own in given):
        return "ignore"
    inner = [observer(scope, argument, given) for argument in type_.arguments]
    if type_.definition:
        return f"({type_.definition.observer} ({', '.join(inner)}))"
    if type_.kind is Kind.RECORD:
        steps = "".join(f"{see} (#{label} r); " for see, (label, _) in zip(inner, type_.fields()))
        return f"(fn r : {type_} => ({steps}()))"
    if type_.kind is Kind.FUNCTION:
        domain = type_.arguments[0]
        if any(part.kind is Kind.VARIABLE for part in domain.parts()):
            return "ignore"
        return f"(fn f => {inner[1]} (f {simplest(scope, domain)}) handle e => seeExn e)"
    if type_.name == "ref":
        return f"(fn r => if hasFuel () then {inner[0]} (!r) else ())"
    return f"({type_.name.capitalize()}.app (fn x => if hasFuel () then {inner[0]} x else ()))"
