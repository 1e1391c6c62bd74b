"""Large programs of the kinds that people write."""

import math

from .model import Program, case, lookup, said, said_hash


@case("size", 100_000)
def list_literal(n: int) -> Program:
    return Program("val () = sayHash [" + ",\n".join(map(str, range(n))) + "]", said_hash(range(n)))


@case("size", 1_000_000)
def string_literal(n: int) -> Program:
    text = "".join(chr(ord("a") + i * i % 23) for i in range(n))
    return Program(f'val () = sayInt (CharVector.foldl (fn (c, h) => mix (ord c, h)) zero "{text}")',
                   said_hash(map(ord, text)))


@case("size", 20_000)
def declarations(n: int) -> Program:
    pairs = "".join(f"fun f{i} x = mix ({i}, x)\nval x{i + 1} = f{i} x{i}\n" for i in range(n // 2))
    return Program(f"val x0 = zero\n{pairs}val () = sayInt x{n // 2}", said_hash(range(n // 2)))


@case("size", 10_000)
def let_bindings(n: int) -> Program:
    bindings = "".join(f"val x{i + 1} = mix ({i}, x{i})\n" for i in range(n))
    return Program(f"val () = let val x0 = zero\n{bindings}in sayInt x{n} end", said_hash(range(n)))


@case("size", 10_000)
def plus_chain(n: int) -> Program:
    terms = " +\n".join("x" if i % 2 else str(i) for i in range(n))
    return Program(f"fun f x = {terms}\nval () = sayInt (f (zero + 1))", said(n // 2 + sum(range(0, n, 2))))


@case("size", 10_000)
def cons_chain(n: int) -> Program:
    terms = "".join("x ::\n" if i % 2 else f"{i} :: " for i in range(n))
    return Program(f"fun f x = {terms}nil\nval () = sayHash (f (zero + 1))",
                   said_hash(1 if i % 2 else i for i in range(n)))


@case("size", 5_000)
def if_chain(n: int) -> Program:
    arms = "".join(f"if x = {7 * i} then {i} else\n" for i in range(1, n + 1))
    return lookup(f"fun f x = {arms}0", "7 * i", n)


@case("size", 5_000)
def int_case(n: int) -> Program:
    arms = "".join(f"{i * i} => {i}\n| " for i in range(1, n + 1))
    return lookup(f"fun f x = case x of {arms}_ => 0", "i * i", n)


@case("size", 5_000)
def string_case(n: int) -> Program:
    arms = "".join(f'"key{i}" => {i}\n| ' for i in range(1, n + 1))
    return lookup(f"fun f x = case x of {arms}_ => 0", '"key" ^ Int.toString i', n)


@case("size", 2_000)
def constructors(n: int) -> Program:
    variants = "\n| ".join(f"C{i} of int" if i % 2 else f"C{i}" for i in range(n))
    clauses = "\n| ".join(f"f (C{i} x) = x + {i}" if i % 2 else f"f C{i} = {i}" for i in range(n))
    values = ",\n".join(f"C{i} zero" if i % 2 else f"C{i}" for i in range(n))
    return Program(f"datatype t = {variants}\nfun {clauses}\nval () = sayHash (map f [{values}])",
                   said_hash(range(n)))


@case("size", 500)
def record_fields(n: int) -> Program:
    fields = ",\n".join(f"f{i} = x + {i}" for i in range(n))
    names = ", ".join(f"f{i}" for i in range(n))
    return Program(f"""fun make x = {{{fields}}}
fun toList {{{names}}} = [{names}]
val () = sayHash (List.concat (map (toList o make) (upTo 2)))
val () = sayInt (if make zero = make 0 then #f{n - 1} (make zero) else ~1)""",
                   said_hash([*range(1, n + 1), *range(2, n + 2)]) + said(n - 1))


@case("size", 50)
def many_arguments(n: int) -> Program:
    """Tail calls stay tail calls when the arguments outnumber the registers."""
    steps = 1_000_003
    names = [f"a{i}" for i in range(n)]
    straight, rotated = ", ".join(names), ", ".join(names[1:] + names[:1])
    return Program(f"""fun ping (k, {straight}) = if k = 0 then [{straight}] else pong ({rotated}, k - 1)
and pong ({straight}, k) = if k = 0 then [{straight}] else ping (k - 1, {rotated})
val () = sayHash (ping (zero + {steps}, {", ".join(map(str, range(n)))}))""",
                   said_hash((i + steps) % n for i in range(n)), memory_cap=256)


@case("size", 1_000)
def nested_parens(n: int) -> Program:
    return Program("val () = sayInt " + "(1 + " * n + "zero" + ")" * n, said(n))


@case("size", 1_000)
def nested_lets(n: int) -> Program:
    lets = "".join(f"let val x = mix ({i}, x) in\n" for i in range(n))
    return Program(f"val x = zero\nval () = {lets}sayInt x" + " end" * n, said_hash(range(n)))


@case("size", 1_000)
def nested_structures(n: int) -> Program:
    openings = "".join(f"structure S = struct val x = mix ({i}, x)\n" for i in range(n))
    return Program(f"val x = zero\n{openings}{'end ' * n}\nval () = sayInt {'S.' * n}x", said_hash(range(n)))


@case("size", 1_000)
def functor_chain(n: int) -> Program:
    chain = "".join(f"structure S{i + 1} = Next (S{i})\n" for i in range(n))
    return Program(f"""signature COUNTER = sig type t val start : t val read : t -> int end
functor Next (C : COUNTER) :> COUNTER =
  struct datatype t = T of C.t val start = T C.start fun read (T c) = C.read c + 1 end
structure S0 = struct type t = int val start = zero fun read (c : t) = c end
{chain}val () = sayInt (S{n}.read S{n}.start)""", said(n))


@case("size", 20)
def wide_match(n: int) -> Program:
    """Row i tests the i-th of n boolean columns and of n option columns: 2^n leaves as a plain tree."""
    def row(i: int) -> str:
        columns = [test if j == i else "_" for test in ("true", "SOME x") for j in range(n)]
        return f"f ({', '.join(columns)}) = x + {i}\n  | "
    flags = [f"k <= {i}" for i in range(1, n + 1)]
    options = [f"if k >= {i} then SOME 1 else NONE" for i in range(1, n + 1)]
    return lookup(f"fun {''.join(map(row, range(n)))}f _ = 0",
                  f"let val k = i in ({', '.join(flags + options)}) end", n)


@case("size", 2**12)
def type_doubling(n: int) -> Program:
    """Each binding doubles the number of type variables, up to about n."""
    depth = round(math.log2(n))
    bindings = "".join(f"val p{i + 1} = (p{i}, p{i})\n" for i in range(depth))
    return Program(f"val () = let val p0 = fn x => x\n{bindings}"
                   f"in sayInt ({'#1 (' * depth}p{depth}{')' * depth} 7) end", said(7))


@case("size", 20_000)
def computed_list(n: int) -> Program:
    items = ",\n".join(f"Int.toString (zero + {i})" for i in range(n))
    return Program(f"val () = sayHash (map size [{items}])", said_hash(len(str(i)) for i in range(n)))


@case("size", 10_000)
def local_refs(n: int) -> Program:
    refs = "".join(f"val r{i} = ref {i}\n" for i in range(n))
    updates = "".join(f"if y > {i} then r{i} := !r{(i + 1) % n} else ();\n" for i in range(n))
    total = " + ".join(f"!r{i}" for i in range(n))
    return Program(f"fun f y = let {refs}in {updates}{total} end\nval () = sayInt (f zero)", said(n * (n - 1) // 2))


@case("size", 5_000)
def datatype_group(n: int) -> Program:
    group = "\nand ".join(f"t{i} = A{i} | B{i} of t{(i + 1) % n} * int" for i in range(n))
    return Program(f"datatype {group}\nval r = ref A0\nval () = sayInt (if !r = B0 (A1, zero) then 1 else 0)", said(0))
