"""Large programs of the kinds that other programs write."""

from .model import Program, case, lookup, said, said_hash

MONAD = """\
infix 1 >>=
fun return x () = x
fun m >>= f = fn () => f (m ()) ()
fun step (i, h) () = mix (i, h)
"""


@case("size", 5_000)
def bind_chain(n: int) -> Program:
    """Monadic code nests a function for each step. Each step here uses only the one before."""
    steps = "".join(f"step ({i}, x{i}) >>= (fn x{i + 1} =>\n" for i in range(n))
    return Program(f"""{MONAD}fun run x0 = {steps}return x{n}{")" * n}
val () = sayInt (run zero ())""", said_hash(range(n)))


@case("size", 5_000)
def bind_chain_using_all(n: int) -> Program:
    """The last step uses every result, so each function captures all those before it."""
    steps = "".join(f"return (zero + {i}) >>= (fn x{i} =>\n" for i in range(n))
    names = ", ".join(f"x{i}" for i in range(n))
    return Program(f"""{MONAD}val () = sayHash (({steps}return [{names}]{")" * n}) ())""", said_hash(range(n)))


@case("size", 10_000)
def open_chain(n: int) -> Program:
    chain = "".join(f"structure S{i + 1} = struct open S{i} val x{i + 1} = mix ({i}, x{i}) end\n" for i in range(n))
    return Program(f"structure S0 = struct val x0 = zero end\n{chain}val () = sayInt (S{n}.x{n} + S{n}.x0)",
                   said_hash(range(n)))


@case("size", 10_000)
def repeated_opens(n: int) -> Program:
    members = "".join(f"val x{i} = {i}\n" for i in range(n))
    uses = "".join(f"local open Big in val h = mix (x{i}, h) end\n" for i in range(n))
    return Program(f"structure Big = struct {members}end\nval h = zero\n{uses}val () = sayInt h", said_hash(range(n)))


@case("size", 10_000)
def opened_structures(n: int) -> Program:
    each = "".join(f"structure S{i} = struct val x{i} = {i} end\nopen S{i}\nval h = mix (x{i // 2}, h)\n"
                   for i in range(n))
    return Program(f"val h = zero\n{each}val () = sayInt h", said_hash(i // 2 for i in range(n)))


@case("size", 20_000)
def list_pattern(n: int) -> Program:
    names = ", ".join(f"x{i}" for i in range(n))
    return Program(f"fun f [{names}] = x0 + x{n // 2} + x{n - 1} | f _ = 0\nval () = sayInt (f (upTo {n}))",
                   said(1 + n // 2 + 1 + n))


@case("size", 20_000)
def constant_list_pattern(n: int) -> Program:
    items = ", ".join(map(str, range(1, n + 1)))
    return Program(f"fun f [{items}] = 1 | f _ = 0\nval () = sayInt (f (upTo {n}) + f (upTo 3))", said(1))


@case("size", 10_000)
def cons_pattern(n: int) -> Program:
    names = " :: ".join(f"x{i}" for i in range(n))
    return Program(f"fun f ({names} :: _) = x0 + x{n - 1} | f _ = 0\nval () = sayInt (f (upTo {n}))", said(1 + n))


@case("size", 10_000)
def tuple_pattern(n: int) -> Program:
    names = ", ".join(f"x{i}" for i in range(n))
    return Program(f"""val r = ref ({", ".join(f"zero + {i}" for i in range(n))})
val ({names}) = !r
val () = sayInt (x1 + x{n - 1})""", said(n))


@case("size", 10_000)
def function_group(n: int) -> Program:
    group = "\nand ".join(f"f{i} (0, h) = h | f{i} (k, h) = f{(i + 1) % n} (k - 1, mix ({i}, h))" for i in range(n))
    return Program(f"fun {group}\nval () = sayInt (f0 (zero + {n}, 0))", said_hash(range(n)))


@case("size", 10_000)
def local_function_group(n: int) -> Program:
    """A state machine as a lexer generator writes it, in which each state captures its own variable."""
    values = "".join(f"val v{i} = y + {i}\n" for i in range(n))
    group = "\nand ".join(f"f{i} (0, h) = h | f{i} (k, h) = if k < 0 then f{i // 2} (k, h) else "
                          f"f{(i + 1) % n} (k - 1, mix (v{i}, h))" for i in range(n))
    return Program(f"fun run y = let {values}fun {group} in f0 (y + {n}, 0) end\nval () = sayInt (run zero)",
                   said_hash(range(n)))


@case("size", 10_000)
def local_function_chain(n: int) -> Program:
    chain = "".join(f"val v{i} = y + {i}\nfun f{i + 1} h = if h < 0 then f{i} 0 else mix (v{i}, f{i} h)\n"
                    for i in range(n))
    return Program(f"fun run y = let fun f0 h = h\n{chain}in f{n} y end\nval () = sayInt (run zero)",
                   said_hash(range(n)))


@case("size", 20_000)
def statements(n: int) -> Program:
    steps = "".join(f"r := mix ({i}, !r);\n" for i in range(n))
    return Program(f"val r = ref zero\nval () = ({steps}sayInt (!r))", said_hash(range(n)))


@case("size", 10_000)
def conditional_statements(n: int) -> Program:
    steps = "".join(f"if y < {i + 1} then r := mix ({i}, !r) else ();\n" for i in range(n))
    return Program(f"fun f y = let val r = ref y in {steps}!r end\nval () = sayInt (f zero)", said_hash(range(n)))


@case("size", 10_000)
def loops_in_a_row(n: int) -> Program:
    loops = "".join(f"i := y; while !i < 1 do (r := mix ({k}, !r); i := !i + 1);\n" for k in range(n))
    return Program(f"fun f y = let val r = ref y val i = ref y in {loops}!r end\nval () = sayInt (f zero)",
                   said_hash(range(n)))


@case("size", 2_000)
def nested_loops(n: int) -> Program:
    loops = "".join("let val i = ref y in while !i < 1 do (i := !i + 1;\n" for _ in range(n))
    return Program(f"fun f y = let val r = ref y in {loops}r := !r + 7{') end' * n}; !r end\nval () = sayInt (f zero)",
                   said(7))


@case("size", 10_000)
def and_chain(n: int) -> Program:
    tests = " andalso\n".join(f"x <> {i + 1}" for i in range(n))
    return Program(f"fun f x = {tests}\nval () = say (Bool.toString (f zero andalso not (f (zero + {n}))))",
                   said("true"))


@case("size", 10_000)
def concatenation_chain(n: int) -> Program:
    parts = " ^\n".join('""' if i % 100 else "s" for i in range(n))
    return Program(f"fun f s = {parts}\nval () = sayInt (size (f (Int.toString zero)))", said((n + 99) // 100))


@case("size", 10_000)
def composition_chain(n: int) -> Program:
    stages = " o\n".join(f"(fn h => mix ({i} + zero, h))" for i in reversed(range(n)))
    return Program(f"val f = {stages}\nval () = sayInt (f zero)", said_hash(range(n)))


@case("size", 10_000)
def pipeline(n: int) -> Program:
    stages = "".join(f" |> (fn h => mix ({i}, h))\n" for i in range(n))
    return Program(f"infix 1 |>\nfun x |> f = f x\nval () = sayInt (zero{stages})", said_hash(range(n)))


@case("size", 10_000)
def closure_table(n: int) -> Program:
    items = ",\n".join(f'("f{i}", fn h => mix ({i} + y, h))' for i in range(n))
    return Program(f"fun table y = [{items}]\nval () = sayInt (foldl (fn ((_, f), h) => f h) 0 (table zero))",
                   said_hash(range(n)))


@case("size", 5_000)
def exceptions(n: int) -> Program:
    declared = "".join(f"exception E{i} of int\n" for i in range(n))
    raises = "".join(f"{i} => raise E{i} k\n| " for i in range(1, n))
    rules = "\n| ".join(f"E{i} x => x" for i in range(n))
    return lookup(f"{declared}fun g k = case k of {raises}{n} => raise E0 k | _ => 0\nfun f k = g k handle {rules}",
                  "i", n)


@case("size", 5_000)
def pair_match(n: int) -> Program:
    """A transition table."""
    rows = "".join(f"f ({i // 50}, {i % 50}) = {i}\n| " for i in range(1, n + 1))
    return lookup(f"fun {rows}f _ = 0", "(i div 50, i mod 50)", n)


@case("size", 2_000)
def diagonal_match(n: int) -> Program:
    """Equality on a large datatype, as people write it."""
    variants = " | ".join(f"C{i} of int" for i in range(n))
    rows = "".join(f"same (C{i} a, C{i} b) = a = b\n| " for i in range(n))
    return Program(f"""datatype t = {variants}
fun {rows}same _ = false
val r = ref (C1 zero)
val () = say (Bool.toString (same (!r, C1 0) andalso not (same (!r, C0 0))))""", said("true"))


@case("size", 5_000)
def wrapper_chain(n: int) -> Program:
    chain = "".join(f"datatype t{i + 1} = W{i + 1} of t{i}\nval x{i + 1} = W{i + 1} x{i}\n" for i in range(n))
    return Program(f"type t0 = int\nval x0 = zero\n{chain}val () = say (Bool.toString (x{n} = x{n}))", said("true"))


@case("size", 10_000)
def large_signature(n: int) -> Program:
    specs = "".join(f"type t{i} val x{i} : t{i} val f{i} : t{i} -> int\n" for i in range(n))
    members = "".join(f"type t{i} = int val x{i} = {i} fun f{i} x = x + zero\n" for i in range(n))
    return Program(f"structure S :> sig {specs}end = struct {members}end\nval () = sayInt (S.f{n - 1} S.x{n - 1})",
                   said(n - 1))


@case("size", 5_000)
def local_chain(n: int) -> Program:
    chain = "".join(f"local val k = {i} in val x{i + 1} = mix (k, x{i})\n" for i in range(n))
    return Program(f"val x0 = zero\n{chain}{'end ' * n}\nval () = sayInt x{n}", said_hash(range(n)))


@case("size", 5_000)
def nested_cases(n: int) -> Program:
    """Error handling without exceptions."""
    steps = "".join(f"case step ({i}, x{i}) of NONE => ~1 | SOME x{i + 1} =>\n" for i in range(n))
    return Program(f"""fun step (i, h) = if h < 0 then NONE else SOME (mix (i, h))
fun f x0 = {steps}x{n}
val () = sayInt (f zero)""", said_hash(range(n)))


@case("size", 10_000)
def globals_used_last(n: int) -> Program:
    values = "".join(f"val x{i} = Int.toString (zero + {i})\n" for i in range(n))
    names = ", ".join(f"x{i}" for i in range(n))
    return Program(f"{values}val () = sayHash (map size [{names}])", said_hash(len(str(i)) for i in range(n)))
