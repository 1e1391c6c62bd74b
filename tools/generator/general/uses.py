"""Uses of what is in scope: a variable, then applications, selections and dereferences of it."""

from __future__ import annotations

from collections.abc import Iterator

from ..sml_types import Kind, Type
from ..tree import Node, code, joined
from . import expressions, library, loops
from .scope import Binding, Scope

APPLY, DEREFERENCE = "apply", "!"  # Any other step is a record's label.
MAX_STEPS = 5
MAX_RECURSION_DEPTH = 5

Path = tuple[str, ...]


def steps_from(type_: Type) -> list[tuple[str, Type]]:
    if type_.kind is Kind.FUNCTION:
        return [(APPLY, type_.arguments[1])]
    if type_.name == "ref":
        return [(DEREFERENCE, type_.arguments[0])]
    return type_.fields() if type_.kind is Kind.RECORD else []


def paths(type_: Type, path: Path = ()) -> Iterator[tuple[Path, Type]]:
    yield path, type_
    if len(path) < MAX_STEPS:
        for step, reached in steps_from(type_):
            yield from paths(reached, path + (step,))


def of_value(scope: Scope, type_: Type, size: int) -> Node | None:
    for _ in range(min(len(scope.values), 10)):
        if node := use_as(scope, scope.choose.recent(scope.values), type_, size):
            return node
    return None


def of_library(scope: Scope, type_: Type, size: int) -> Node | None:
    function = scope.choose.choice(library.FUNCTIONS)
    return use_as(scope.in_loop() if function.name in library.ITERATORS else scope, function, type_, size)


def use_as(scope: Scope, binding: Binding, type_: Type, size: int) -> Node | None:
    if not scope.can_afford(binding):
        return None
    fits = []
    for path, reached in paths(binding.type):
        instance: dict[Type, Type] = {}
        if reached.match(type_, binding.generic, instance) and (path or size < 4 or type_.kind is Kind.FUNCTION):
            fits.append((path, instance))
    return follow(scope, binding, *scope.choose.choice(fits), size)[0] if fits else None


def any_use(scope: Scope, size: int) -> tuple[Node, Type]:
    """Starting from a value, and not from a type, gets every kind of function called."""
    binding = scope.choose.recent(scope.values) if scope.values else None
    if binding and scope.can_afford(binding):
        return full_use(scope, binding, size)
    type_ = scope.any_type()
    return expressions.expression(scope, type_, size - 1), type_


def full_use(scope: Scope, binding: Binding, size: int) -> tuple[Node, Type]:
    path: Path = ()
    type_ = binding.type
    while steps_from(type_) and scope.choose.chance(0.9 if type_.kind is Kind.FUNCTION else 0.3):
        step, type_ = scope.choose.choice(steps_from(type_))
        path += (step,)
    return follow(scope, binding, path, {}, size)


def follow(scope: Scope, binding: Binding, path: Path, instance: dict[Type, Type], size: int) -> tuple[Node, Type]:
    scope.choose.cost += scope.repeats * binding.cost
    type_ = binding.type.substitute(
        {variable: instance.get(variable) or scope.instance_of(variable) for variable in binding.generic})
    each = expressions.share(size, path.count(APPLY))
    node = code(f"({binding.name} : {type_})" if binding.generic else binding.name)
    if binding.countdown:
        node = counted_call(scope, binding, type_, each if path else None)
        if path:
            path, type_ = path[1:], type_.arguments[1]
    for step in path:
        reached = dict(steps_from(type_))[step]
        if step == APPLY:
            node = code("(% %)", node, expressions.expression(scope, type_.arguments[0], each))
        elif step == DEREFERENCE:
            node = code("(! %)" if reached.is_inert() else "(spend (); ! %)", node)
        else:
            node = code(f"(#{step} %)", node)
        type_ = reached
    return node, type_


def counted_call(scope: Scope, binding: Binding, type_: Type, size: int | None) -> Node:
    """A recursive function applied to its count and, given a size, to its first other argument."""
    countdown = binding.countdown
    assert countdown
    countdown.calls_left -= 1
    count = countdown.next_value or loops.count(scope, MAX_RECURSION_DEPTH)
    domain, result = type_.arguments
    is_variable = binding.type.arguments[0] in binding.generic
    parts = [domain] if is_variable else spread(domain, countdown.is_curried)
    names = [scope.choose.fresh("x") for _ in parts]
    arguments = joined(", ", names) if size is None else joined(", ", expressions.several(scope, parts, size))
    call = code(f"({binding.name} % (%) : {result})" if countdown.is_curried else f"({binding.name} (%, %) : {result})",
                count, arguments)
    return code(f"(fn (%) : {domain} => %)", arguments, call) if size is None else call


def spread(domain: Type, is_curried: bool) -> list[Type]:
    """The arguments that follow a count. An uncurried count joins their tuple."""
    is_tuple = domain.kind is Kind.RECORD and bool(domain.arguments) and not domain.labels
    return list(domain.arguments) if is_tuple and not is_curried else [domain]
