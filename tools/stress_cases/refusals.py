"""Hopeless programs, which must end in a message."""

from .model import Program, case, said


@case("refusal")
def infinite_recursion(_: int) -> Program:
    return Program('fun f n = add (n, f (1 - n))\nval () = say "started"\nval () = sayInt (f zero)',
                   said("started"), fails=True, simile_mentions="stack")


@case("refusal", 1_000_000)
def million_parens(n: int) -> Program:
    return Program("val () = sayInt " + "(" * n + "7" + ")" * n, said(7), may_refuse=True)


@case("refusal", 30)
def exploding_types(n: int) -> Program:
    """The last type has 2^2^n leaves, and 2^n nodes even when shared."""
    functions = "".join(f"fun f{i + 1} x = f{i} (f{i} x)\n" for i in range(n))
    return Program(f"val () = let fun f0 x = (x, x)\n{functions}in sayInt 7 end", said(7), may_refuse=True)


@case("refusal")
def open_comment(_: int) -> Program:
    return Program("(* outer (* inner *)\nval x = 1", "", fails=True)


@case("refusal")
def open_string(_: int) -> Program:
    return Program('val s = "no closing quote', "", fails=True)


@case("refusal", 65_536)
def binary_bytes(n: int) -> Program:
    return Program("".join(chr(i * 167 % 256) for i in range(n)), "", fails=True)


@case("refusal")
def absurd_array(_: int) -> Program:
    """Where maxLen is the largest int, a negative length is the only absurd one."""
    return Program("""val () = say "started"
val slots = Array.array (Array.maxLen + 1 handle Overflow => ~1, zero)
val () = sayInt (Array.length slots)""", said("started"), fails=True, mentions="Size")
