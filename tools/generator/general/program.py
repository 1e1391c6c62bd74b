"""The top level: declarations, sealed structures and functors, and statements that use them."""

from dataclasses import dataclass, replace

from ..prelude import reported
from ..sml_types import UNIT, Definition, Kind, TooLarge, Type, arrow, sequence, tuple_of
from ..tree import Node, code, joined, optional
from . import expressions  # First, since the modules that it imports import it in turn.
from . import datatypes, declarations, uses
from .observers import observer, simplest
from .scope import Binding, Chooser, Scope

MEMBER_COST = 200  # A guess.

Forms = list[tuple[float, declarations.Form]]


def core(seed: int) -> list[Node]:
    return program(seed, [(1, declarations.exception), (3, global_value), (4, declarations.function),
                          (3, declarations.recursive_functions), (0.3, declarations.polymorphic_values)], 2)


def modules(seed: int) -> list[Node]:
    return program(seed, [(2, structure), (1, functor)], 1)


def program(seed: int, forms: Forms, count: int) -> list[Node]:
    while True:
        choose = Chooser(seed)
        try:
            return top_level(choose, forms, count)
        except TooLarge:
            seed = choose.getrandbits(32)


def top_level(choose: Chooser, forms: Forms, count: int) -> list[Node]:
    node, scope = datatypes.declaration(Scope(choose), 0)
    nodes = [node]
    for _ in range(count):
        known = len(scope.values)
        node, scope = choose.weighted(forms)(scope, choose.choice([8, 8, 20, 50]))
        nodes += [node, *(trial(scope, binding) for binding in scope.values[known:])]
    return [*nodes, statement(scope, expressions.expression(scope, UNIT, choose.choice([5, 20])))]


def statement(scope: Scope, action: Node) -> Node:
    return reported(action, scope.choose.chance(0.5))


def trial(scope: Scope, binding: Binding) -> Node:
    node, type_ = uses.full_use(scope, binding, scope.choose.choice([1, 10]))
    return statement(scope, code(f"{observer(scope, type_)} %", node))


def safe_value(scope: Scope, type_: Type, size: int) -> Node:
    return code(f"(% handle e => (seeExn e; {simplest(scope, type_)}))", expressions.expression(scope, type_, size))


def global_value(scope: Scope, size: int) -> tuple[Node, Scope]:
    type_, name, before = scope.any_type(), scope.choose.fresh("g"), scope.choose.cost
    node = safe_value(scope, type_, size) if scope.choose.chance(0.6) else code(simplest(scope, type_))
    return (optional(f"val {name} : {type_} = %\n", node),
            scope.bind(*declarations.with_cost([Binding(name, type_)], scope.choose.cost - before)))


@dataclass(frozen=True)
class Signature:
    """A type `t`, the functions `make` and `see` for it, and members `m0`, `m1` and so on."""

    own: Type
    members: list[Type]

    def __str__(self) -> str:
        parameters = self.own.arguments
        observers = tuple_of(*(arrow(parameter, UNIT) for parameter in parameters))
        return (f"sig {'eqtype' if self.has_equality() else 'type'} {self.own}\n"
                f"val make : {arrow(tuple_of(*parameters), self.own)}\n"
                f"val see : {arrow(observers, self.own, UNIT)}\n"
                + "".join(f"val m{i} : {member}\n" for i, member in enumerate(self.members)) + "end")

    def has_equality(self) -> bool:
        return self.own.definition is not None and self.own.definition.admits_equality


def abstract_type(path: str, parameters: tuple[Type, ...], admits_equality: bool) -> Type:
    definition = Definition(parameters, f"{path}see", admits_equality, is_inert=False, bulk=3,
                            constructors=[(f"{path}make", tuple_of(*parameters))])
    return Type(Kind.ABSTRACT, f"{path}t", parameters, (), definition)


def realise(type_: Type, abstract: Type, meaning: Type) -> Type:
    return type_.rewrite(lambda part: meaning.substitute(dict(zip(abstract.arguments, part.arguments)))
                         if part.definition is abstract.definition else part)


def any_signature(scope: Scope) -> Signature:
    choose = scope.choose
    parameters = (Type(Kind.VARIABLE, choose.fresh("'p")),) * choose.randint(0, 1)
    own = abstract_type("", parameters, choose.chance(0.4))
    inner = replace(scope.declare(*parameters, own), values=())
    others = [inner.any_type() for _ in range(choose.randint(1, 3))]
    return Signature(own, [arrow(*parameters, *choose.choice([[each], [own, each], [each, own]])) for each in others])


def implementation(scope: Scope, signature: Signature, size: int) -> Node:
    exception, scope = declarations.exception(scope, 0)
    datatype, scope = datatypes.declaration(scope, 0)
    parameters = signature.own.arguments
    witnesses = [Binding("witness", parameter) for parameter in parameters]
    inner = scope.declare(*parameters).bind(*witnesses)
    as_if_equal = {parameter: UNIT for parameter in parameters}
    while not (meaning := inner.any_type()).substitute(as_if_equal).admits_equality() and signature.has_equality():
        pass
    takes_witness = f"(witness : {parameters[0]})" if parameters else "()"
    see = observer(scope, meaning, {parameter: "inner" for parameter in parameters})
    members = []
    for i, member in enumerate(signature.members):
        type_ = realise(member, signature.own, meaning)
        members.append(code(f"fun m{i} {takes_witness} = %\n", expressions.expression(inner, type_.arguments[1], size))
                       if parameters else code(f"val m{i} = %\n", safe_value(scope, type_, size)))
    return code(f"struct %%type {sequence(parameters)}t = {meaning}\n"
                f"fun make {takes_witness} = {simplest(inner, meaning)}\n"
                f"fun see {'inner' if parameters else '()'} (v : {meaning}) = {see} v\n%end",
                exception, datatype, joined("", members))


def opened(scope: Scope, name: str, signature: Signature) -> Scope:
    """The scope with a structure in it. Its type is the last of the scope's."""
    own = abstract_type(f"{name}.", signature.own.arguments, signature.has_equality())
    return scope.declare(own).bind(*(
        Binding(f"{name}.m{i}", realise(member, signature.own, own), own.arguments, MEMBER_COST)
        for i, member in enumerate(signature.members)))


def structure(scope: Scope, size: int, signature: Signature | None = None) -> tuple[Node, Scope]:
    signature, name = signature or any_signature(scope), scope.choose.fresh("S")
    return (optional(f"structure {name} {scope.choose.choice([':>', ':'])} {signature} =\n%\n",
                     implementation(scope, signature, size // 3)), opened(scope, name, signature))


def functor(scope: Scope, size: int) -> tuple[Node, Scope]:
    """A functor, and two applications of it."""
    name, takes = scope.choose.fresh("F"), any_signature(scope)
    inner = opened(scope, "X", takes)
    gives = any_signature(inner)
    nodes = [optional(f"functor {name} (X : {takes}) :> {gives} =\n%\n", implementation(inner, gives, size // 3))]
    for _ in range(2):
        argument, scope = structure(scope, size // 2, takes)
        actual, result = scope.types[-1], scope.choose.fresh("S")
        nodes += [argument, optional(f"structure {result} = {name} ({actual.name.removesuffix('.t')})\n")]
        members = [realise(member, inner.types[-1], actual) for member in gives.members]
        scope = opened(scope, result, Signature(gives.own, members))
    return joined("", nodes), scope
