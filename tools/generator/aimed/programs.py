"""Whole programs. Each family has its own odds for the kinds of shape and the forms of term."""

from collections.abc import Mapping, Sequence

from ..prelude import reported
from ..tree import Node, code, joined, optional
from . import functions, terms
from .place import Author, Form, Place, Variable
from .pool import Pool
from .shapes import COMMON, INT, STRING, Arrow, Scalar, Shape, arrow

Forms = dict[Form, float]

FORMS: Forms = {
    terms.construction: 8, terms.reading: 3, terms.conditional: 2, terms.let: 2, terms.case: 3, terms.call: 3,
    terms.sequence: 0.7, terms.handle: 0.4, terms.local_cell: 0.3, terms.stale_value: 0.3,
    functions.loop: 2, functions.local_function: 0.5}
KINDS = {"scalar": 1, "record": 2, "enumeration": 0.5, "wrapper": 0.7, "optional": 2, "option": 1, "variant": 2,
         "tree": 1.5, "list": 1, "exn": 0.3, "cell": 1, "array": 0.2, "vector": 0.1, "arrow": 0.7}
NUMBERS = Scalar("int list", ["[]"], "(foldl (fn (n, sum) => 3 * sum + n) 0 %)")
FOR_REPL_ONLY = "(*REPL {} REPL*)\n"


class Writer:
    """The top level so far, and the place after it."""

    def __init__(self, seed: int, kinds: Mapping[str, float], forms: Forms, shapes: int = 2,
                 scalars: Sequence[Shape] = COMMON) -> None:
        self.choose = Author(seed)
        pool = Pool(self.choose, kinds, shapes, scalars)
        self.choose.shapes = pool.shapes
        self.choose.prefer(FORMS | forms)
        self.nodes = pool.declarations
        self.place = Place(self.choose)

    def define(self, shape: Shape, value: Node) -> Variable:
        variable = self.place.fresh(shape)
        self.nodes.append(optional(f"val {variable.name} : {shape.text} = %\n", value))
        self.place = self.place.bind(variable)
        return variable

    def add_global(self, shape: Shape) -> Variable:
        place, choose = self.place, self.choose
        if isinstance(shape, Arrow) and choose.chance(0.7):
            return self.define(shape, capturing_closure(place, shape, 1))
        form = choose.choice(["%", "hide %", "if zero = 0 then % else %"])
        return self.define(shape, code(form, *(terms.harmless(place, shape) for _ in range(form.count("%")))))

    def observe(self, shape: Shape, value: Node) -> None:
        self.nodes.append(reported(code("mix %", terms.measured(self.place, shape, value)), self.choose.chance(0.3)))

    def add_function(self, size: int, is_building: bool = False) -> None:
        place, choose = self.place, self.choose
        result = place.functions[-1].result if place.functions and choose.chance(0.5) else choose.shape()
        node, function = (functions.building_function if is_building else functions.any_function)(place, result, size)
        self.nodes.append(node)
        self.place = place.declare(function)
        for _ in range(choose.choice([1, 2, 2])):
            self.observe(function.result, terms.call_of(self.place, function, 0))

    def fill(self, size: int) -> list[Node]:
        for shape in self.choose.shapes:
            if self.choose.chance(0.6):
                self.add_global(shape)
        count = self.choose.choice([1, 2])
        for _ in range(count):
            self.add_function(size // count)
        changeable = [each for each in self.place.variables if self.choose.chance(0.5)]
        if changeable:
            self.nodes.append(reported(code(f"({'; '.join(['mix %'] * len(changeable))})", *(
                terms.measure(self.place, each, terms.DEPTH) for each in changeable))))
        return self.nodes


def capturing_closure(place: Place, shape: Arrow, nesting: int) -> Node:
    """It captures values that are not constants, and perhaps another such closure."""
    choose = place.choose
    captured = [place.fresh(choose.shape()) for _ in range(choose.randint(1, 3))]
    captured += [place.fresh(INT) for _ in range(8 * choose.chance(0.2))]  # Too many to be specialised away.
    values = [code("zero + %" if each.shape is INT else "hide %", terms.harmless(place, each.shape))
              for each in captured]
    if nesting > 0 and choose.chance(0.6):
        inner = arrow(INT)
        captured.append(place.fresh(inner))
        values.append(capturing_closure(place, inner, nesting - 1))
    lines = [code(f"val {each.name} = %\n", value) for each, value in zip(captured, values)]
    uses = "".join(f"mix {terms.measure(place, each)}; " for each in captured)
    return code(f"(let %in fn _ : int => (spend (); {uses}%) end)", joined("", lines),
                terms.term(place.bind(*captured), shape.result, 0))


def data(seed: int) -> list[Node]:
    """Every representation, through matches, joins and loops."""
    return Writer(seed, KINDS, {terms.case: 5, functions.scan: 1}).fill(14)


def recursion(seed: int) -> list[Node]:
    """Functions that build lists and trees, or give several results."""
    writer = Writer(seed, {"tree": 4, "list": 1, "record": 2}, {functions.loop: 0.3, terms.call: 6}, shapes=1)
    for _ in range(2):
        writer.add_function(writer.choose.choice([1, 3, 6]), is_building=True)
    return writer.nodes


def scans(seed: int) -> list[Node]:
    """Loops that read the fields of a constructor that may never occur."""
    writer = Writer(seed, {"optional": 4, "variant": 1, "option": 0.5}, {functions.scan: 40}, shapes=1,
                    scalars=[*COMMON, *[STRING] * 10])
    for _ in range(2):
        writer.observe(INT, terms.term(writer.place, INT, 1))
    return writer.nodes


def closures(seed: int) -> list[Node]:
    """Closures in globals, refs and data, and as arguments."""
    kinds = {"arrow": 8, "cell": 2, "record": 1, "optional": 1, "variant": 1, "list": 1}
    forms: Forms = {terms.reading: 8, functions.long_environment: 0.15, functions.local_function: 2,
                    functions.iteration: 2, functions.chain: 0.1}
    return Writer(seed, kinds, forms).fill(10)


def memory(seed: int) -> list[Node]:
    """Refs and arrays that may be the same, read and written around calls and in loops."""
    forms: Forms = {terms.sequence: 5, terms.local_cell: 2, terms.stale_value: 2, functions.while_loop: 2,
                    terms.reading: 6, functions.rereading: 2, functions.long_environment: 0.1}
    writer = Writer(seed, {"cell": 8, "array": 1, "record": 1}, forms)
    writer.add_global(writer.choose.shapes[0])
    return writer.fill(16)


def handlers(seed: int) -> list[Node]:
    forms: Forms = {terms.handle: 5, terms.guarded_raise: 3, terms.local_cell: 1, terms.sequence: 2}
    return Writer(seed, {"exn": 3, "cell": 1, "record": 0.5}, forms).fill(12)


class Backtracker(Writer):
    """Measures each result again after every fork has returned twice."""

    def observe(self, shape: Shape, value: Node) -> None:
        result = self.place.fresh(shape)
        self.nodes.append(reported(code(
            "let val results = ref []\n"
            "in (case % of v => results := v :: !results) handle e => seeExn e; backtrack ();\n"
            f"app (fn {result.name} : {shape.text} => mix {shape.measure(result.name, terms.DEPTH)}) (!results) end",
            value)))


def continuations(seed: int) -> list[Node]:
    """Escapes, and continuations that are resumed twice."""
    forms: Forms = {terms.fork: 5, terms.capture: 1.5, terms.throw: 4, terms.local_cell: 3, terms.sequence: 2,
                    terms.handle: 1}
    writer = Backtracker(seed, {"list": 2, "tree": 2, "record": 1, "scalar": 1}, forms, shapes=1)
    writer.add_function(6)
    writer.add_function(3, is_building=True)
    if writer.choose.chance(0.3):
        writer.observe(NUMBERS, code("map (fn n => fork n + %) [1, 2, 3]", terms.term(writer.place, INT, 2)))
    return writer.nodes


def inputs(seed: int) -> list[Node]:
    """Later inputs use what earlier ones compiled, some of them in inputs that then failed."""
    writer = Writer(seed, KINDS | {"arrow": 3}, {terms.handle: 1})
    for shape in writer.choose.shapes:
        lost = f"val lost = (hide {terms.harmless(writer.place, shape)}; raise Div) : int"
        writer.nodes.append(optional(FOR_REPL_ONLY.format(lost)))
    return writer.fill(8)


def busy_work(count: int) -> str:
    """Statements on `sum` and `i` that call nothing, and make a function too large to inline."""
    return "".join(f"sum := (!sum + i * {n}) mod 1009; " for n in range(count))


def knots(seed: int) -> list[Node]:
    """A loop that goes on through whichever closure a ref holds. Those read what is set only later."""
    writer = Writer(seed, KINDS | {"scalar": 4, "cell": 3, "array": 1}, {})
    choose = writer.choose
    work = busy_work(choose.choice([0, 3, 5, 5]))
    writer.nodes.append(code("val sum = ref 0\nval next : (int * int -> int) ref = ref (fn (_, n) => n)\n"
                             f"fun turn (i, n) = if i > 5 then n + !sum else ({work}!next (i, n))\n"))
    for position in range(choose.randint(2, 3)):
        if position > 0 or choose.chance(0.5):
            shape = choose.choice([*choose.shapes, INT])
            name = choose.fresh("x")
            value = code("hide %", terms.harmless(writer.place, shape))
            if is_global := choose.chance(0.5):
                name = writer.define(shape, value).name
            tie = f"next := (fn (i, n) => turn (i + 1, n + {shape.measure(name, '')}))"
            writer.nodes.append(optional(f"val () = {tie}\n") if is_global else
                                optional(f"val () = case % of {name} : {shape.text} => {tie}\n", value))
        writer.nodes.append(reported(code("(mix (turn (0, 0)); mix (turn (zero + 1, 1)))")))
    return writer.nodes


def preemption(seed: int) -> list[Node]:
    """A handler allocates and counts while the program runs, waits for it, and shares a ref with it."""
    writer = Writer(seed, KINDS, {terms.local_cell: 1, functions.while_loop: 1}, shapes=1)
    choose = writer.choose
    shape = choose.shapes[0]
    litter = terms.harmless(writer.place, shape)
    one, zero = choose.choice([("1", "0"), ("1.0", "0.0"), ("0w1", "0w0")])
    writer.nodes.append(code(
        f"val (shared, byHandler, log, litter) = (ref {zero}, ref {zero}, ref [{zero}], ref [%])\n"
        f"val () = interruptWith (fn () => (shared := !shared + {one}; byHandler := !byHandler + {one}; "
        "litter := [%]))\n", litter, litter))
    earlier = choose.choice(["log := [!shared]", "log := [!shared, !byHandler]",
                             f"if !shared < {zero} then () else log := [own]"])
    add = f"shared := !shared + {one}"
    atomic = choose.choice([f"MLton.Thread.atomically (fn () => {add})",
                            f"MLton.Thread.atomicBegin (); {add}; MLton.Thread.atomicEnd ()"])
    writer.nodes.append(reported(code(
        "let val last = !ticks + 60\n"
        f"fun add own = if !ticks > last then own else ({earlier}; {atomic}; add (own + {one}))\n"
        f"val own = add {zero}\n"
        "fun isExact () = !shared <= own + !byHandler andalso !shared >= own + !byHandler\n"
        "in seeBool (MLton.Thread.atomically isExact) end")))
    writer.nodes.append(reported(code("let val last = !ticks + 20\n% end", choose.choice([
        "in while !ticks < last do ()",
        "fun spin () = (if !ticks < last then () else raise Empty; spin ())\nin spin ()",
        "fun spin () = (log := tl [hd (!log), hd (!log)]; if !ticks < last then spin () else ())\nin spin ()",
        # This loop is one block, which only an overflow ends.
        "fun spin () = (ignore (9223372036854775807 + (!ticks - last)); spin ())\nin spin ()",
        "val (sum, next) = (ref 0, ref (fn _ => ()))\n"
        f"in next := (fn i => if !ticks < last then ({busy_work(6)}!next i) else ()); hide (!next) 1"])),
        is_apart=True))
    return writer.fill(8)
