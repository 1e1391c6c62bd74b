"""Functions that keep thousands of values alive across thousands of calls."""

from collections.abc import Callable, Iterable

from .model import Program, case, said_hash

# `hide f` is f, among too many other functions for an optimiser to guess which it is.
OPAQUE = """\
fun hide f = List.nth ([f, fn x => f x before say "a", fn x => f x before say "b", fn x => f x before say "c",
                        fn x => f x before say "d", fn x => f x before say "e"], zero)
val hash = ref 0
val text = hide (fn i => if i < 0 then raise Domain else Int.toString i)
val see = hide (fn s => hash := mix (valOf (Int.fromString s), !hash))
"""


def live_function(body: str, seen: Iterable[int]) -> Program:
    """Runs the body of a function of y, which is 0, and checks the numbers that it passes to `see`."""
    return Program(f"{OPAQUE}val () = hide (fn y => {body}) zero\nval () = sayInt (!hash)", said_hash(seen))


def live_let(n: int, value: Callable[[int], str], middle: str = "()") -> Program:
    """Binds n strings, of which the i-th must spell i, and uses them only after `middle`."""
    bindings = "".join(f"val x{i} = {value(i)}\n" for i in range(n))
    uses = "".join(f";\nsee x{i}" for i in range(n))
    return live_function(f"let {bindings}in {middle}{uses} end", range(n))


def plain_text(i: int) -> str:
    return f"text {i}"


@case("size", 50_000)
def live_calls(n: int) -> Program:
    return live_let(n, plain_text)


@case("size", 50_000)
def live_joins(n: int) -> Program:
    return live_let(n, lambda i: f"if y > {i} then text y else text {i}")


@case("size", 50_000)
def live_exits(n: int) -> Program:
    """Between the calls are paths on which almost nothing is live."""
    return live_let(n, lambda i: f"if size (text {i}) = y then raise Fail (text y) else text {i}")


@case("size", 50_000)
def live_handlers(n: int) -> Program:
    return live_let(n, lambda i: f"text {'~1' if i % 2 else i} handle Domain => text {i}")


@case("size", 20_000)
def live_loops(n: int) -> Program:
    return live_let(n, lambda i: f"""let val k = ref y val s = ref ""
in while !k < 2 do (k := !k + 1; s := text {i}); !s end""")


@case("size", 4_000)
def live_nested_loops(n: int) -> Program:
    heads = "".join(f"let val x{i} = text {i} fun go k = if k > y then () else (see x{i};\n" for i in range(n))
    return live_function(heads + "()" + "; go (k + 1)) in go 0 end\n" * n, range(n))


@case("size", 50_000)
def live_around_loop(n: int) -> Program:
    steps = "".join(f"if size (text k) = {i + 2} then see x{i} else ();\n" for i in range(n))
    return live_let(n, plain_text, f"let fun go k = if k > y + 1 then () else ({steps}go (k + 1)) in go 0 end")


@case("size", 50_000)
def live_case(n: int) -> Program:
    arms = "".join(f"{i + 1} => text (size x{i})\n| " for i in range(n))
    return live_let(n, plain_text, f"ignore (text (size (case y of {arms}_ => text y)))")


@case("size", 50_000)
def live_in_handler(n: int) -> Program:
    """Every call has the same handler, which needs half of the values."""
    bindings = "".join(f"val x{i} = text {i}\n" for i in range(n))
    odd, even = ("".join(f"see x{i};\n" for i in range(first, n, 2)) for first in (1, 0))
    return live_function(f"let {bindings}in ({odd}see (text ~1)) handle Domain => ({even}()) end",
                         [*range(1, n, 2), *range(0, n, 2)])


@case("size", 50_000)
def live_numbers(n: int) -> Program:
    """Integers and reals lie among the pointers."""
    makers = ["text {}", "size (text y) + {}", "real (size (text y) + {})"]
    users = ["see x{}", "see (text (x{} - 1))", "see (text (hidden x{} - 1))"]
    bindings = "".join(f"val x{i} = {makers[i % 3].format(i)}\n" for i in range(n))
    uses = ";\n".join(users[i % 3].format(i) for i in range(n))
    return live_function(f"let val hidden = hide floor\n{bindings}in {uses} end", range(n))


@case("size", 50_000)
def live_tuple(n: int) -> Program:
    """The parts are the arguments and the results of an unknown function."""
    names = ", ".join(f"x{i}" for i in range(n))
    items = ",\n".join(map(plain_text, range(n)))
    uses = ";\n".join(f"see x{i}" for i in range(n))
    return live_function(f"let val ({names}) = hide (fn parts => parts) ({items}) in {uses} end", range(n))


@case("size", 50_000)
def live_arguments(n: int) -> Program:
    """A loop passes its arguments on in rotation."""
    names = [f"x{i}" for i in range(n)]
    uses = ";\n".join(f"see {name}" for name in names)
    return live_function(f"""let fun go (k, {", ".join(names)}) =
if k > y then ({uses}) else (ignore (text k); go (k + 1, {", ".join(names[1:] + names[:1])}))
in go (0, {", ".join(map(plain_text, range(n)))}) end""", [*range(1, n), 0])


@case("size", 50_000)
def live_vector(n: int) -> Program:
    items = ",\n".join(map(plain_text, range(n)))
    return live_function(f"Vector.app see (Vector.fromList [{items}])", range(n))
