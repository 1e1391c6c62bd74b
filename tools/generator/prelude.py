"""The declarations of prelude.sml, of which a program gets only those that it needs."""

import re
from pathlib import Path

from .tree import Node, code, optional

NAME = re.compile(r"[A-Za-z]\w*")
DECLARATIONS = {found[1]: found[0] for found in re.finditer(
    r"^(?:val|fun|exception) (\w+).*\n(?: .*\n)*", Path(__file__).with_name("prelude.sml").read_text(), re.MULTILINE)}
MENTIONS = {name: set(NAME.findall(text)) for name, text in DECLARATIONS.items()}
REPORT = re.compile(r"^checksum \d*$", re.MULTILINE)


def with_prelude(text: str) -> str:
    needed, kept = set(NAME.findall(text)), []
    for name in reversed(DECLARATIONS):
        if name in needed:
            needed |= MENTIONS[name]
            kept.append(DECLARATIONS[name])
    return "".join(reversed(kept)) + ";\n" + text


def apart(action: Node) -> Node:
    """Keeps a statement from being inlined under a handler, where its checks would become branches."""
    return code("let fun apart n = if n > 0 then (apart (n - 1); mix n) else % in apart zero end", action)


def reported(action: Node, is_apart: bool = False) -> Node:
    """A top-level statement."""
    return optional("val () = (% handle e => seeExn e; report ())\n", apart(action) if is_apart else action)
