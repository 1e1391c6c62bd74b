"""The polymorphic functions of the Basis and of prelude.sml that programs call."""

from ..sml_types import BOOL, INT, UNIT, Kind, Type, arrow, built_in, tuple_of
from .scope import Binding

A, B, C = (Type(Kind.VARIABLE, name) for name in ("'a", "'b", "'c"))
LIST, VECTOR, OPTION = (built_in(name, A) for name in ("list", "vector", "option"))
FOLDER = arrow(tuple_of(A, B), B)

# Each takes a function, which it may call several times.
ITERATORS = {
    "fold": arrow(FOLDER, B, LIST, B),
    "foldr": arrow(FOLDER, B, LIST, B),
    "map": arrow(arrow(A, B), LIST, built_in("list", B)),
    "app": arrow(arrow(A, UNIT), LIST, UNIT),
    "List.filter": arrow(arrow(A, BOOL), LIST, LIST),
    "List.find": arrow(arrow(A, BOOL), LIST, OPTION),
    "List.exists": arrow(arrow(A, BOOL), LIST, BOOL),
    "Vector.foldli": arrow(arrow(tuple_of(INT, A, B), B), B, VECTOR, B),
    "Vector.map": arrow(arrow(A, B), VECTOR, built_in("vector", B)),
    "twice": arrow(arrow(A, A), A, A),
}
OTHERS = {
    "op o": arrow(tuple_of(arrow(B, C), arrow(A, B)), A, C),
    "op before": arrow(tuple_of(A, UNIT), A),
    "curry": arrow(arrow(tuple_of(A, B), C), A, B, C),
    "append": arrow(tuple_of(LIST, LIST), LIST),
    "rev": arrow(LIST, LIST),
    "hd": arrow(LIST, A),
    "length": arrow(LIST, INT),
    "getOpt": arrow(tuple_of(OPTION, A), A),
    "Option.map": arrow(arrow(A, B), OPTION, built_in("option", B)),
    "SOME": arrow(A, OPTION),
    "ref": arrow(A, built_in("ref", A)),
    "Vector.fromList": arrow(LIST, VECTOR),
    "Array.fromList": arrow(LIST, built_in("array", A)),
}
FUNCTIONS = [Binding(name, type_, tuple(variable for variable in (A, B, C) if variable in type_.parts()))
             for name, type_ in (ITERATORS | OTHERS).items()]
