"""A program's text, as a tree that remembers how each part could be made smaller."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class Node:
    parts: list[Node | str]
    kind: object = None  # A node may take the place of an ancestor of the same kind.
    stand_in: Callable[[], str] | None = None  # The least text that can take its place.

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def children(self) -> Iterator[Node]:
        return (part for part in self.parts if isinstance(part, Node))


def code(template: str, *fillings: Node | str) -> Node:
    """The template, with the next filling in place of each `%`."""
    first, *rest = template.split("%")
    parts: list[Node | str] = [first]
    for filling, text in zip(fillings, rest, strict=True):
        parts += [filling, text]
    return Node(parts)


def joined(separator: str, items: Iterable[Node | str]) -> Node:
    return Node([part for item in items for part in (separator, item)][1:])


def optional(template: str, *fillings: Node | str) -> Node:
    return Node(code(template, *fillings).parts, stand_in=lambda: "")


def shrink(root: Node, still_fails: Callable[[], bool]) -> None:
    """Makes the tree smaller until no single step keeps the failure."""
    while shrink_once(root, still_fails):
        pass


def shrink_once(root: Node, still_fails: Callable[[], bool]) -> bool:
    before = len(str(root))
    pending = [root]
    while pending:
        node = pending.pop()  # Last first: uses go before the declarations that they need.
        original = node.parts
        for node.parts in smaller_versions(node):
            if still_fails():
                break
        else:
            node.parts = original
        pending += node.children()
    return len(str(root)) < before


def smaller_versions(node: Node) -> list[list[Node | str]]:
    if node.stand_in is None:
        return []
    least = node.stand_in()
    versions: list[list[Node | str]] = [[least]] if len(least) < len(str(node)) else []
    return versions + [inner.parts for inner in nearest_of_kind(node, node.kind) if node.kind]


def nearest_of_kind(node: Node, kind: object) -> Iterator[Node]:
    for child in node.children():
        yield from [child] if child.kind == kind else nearest_of_kind(child, kind)
