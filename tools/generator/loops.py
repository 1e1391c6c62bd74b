"""Counted loops over arrays, as the unroller and the vectoriser meet them, and records that hold refs."""

from dataclasses import dataclass
from random import Random

from .tree import Node, code, joined, optional


@dataclass(frozen=True)
class Element:
    structure: str
    type_name: str
    make: str  # From an int.
    see: str
    operators: tuple[str, ...]  # Each has a % for each operand.
    extremes: tuple[str, ...] = ()

    def named(self, template: str) -> str:
        return template.replace("S.", f"{self.structure}.")


ARITHMETIC = ("% + %", "% + %", "% - %", "% * %", "S.min (%, %)", "S.max (%, %)", "if % < % then % else %")
BITS = (*ARITHMETIC, "S.xorb (%, %)", "S.andb (%, %)", "S.orb (%, %)", "S.notb %", "S.<< (%, 0w3)", "S.>> (%, 0w5)",
        "S.~>> (%, 0w1)", "if % = % then % else %")
INTEGERS = (*ARITHMETIC, "~ %", "% div 4", "% mod 8", "if % = % then % else %")
REALS = ("% + %", "% - %", "% * %", "% / %", "~ %", "abs %", "S.Math.sqrt %", "if % < % then % else %",
         "if % >= % then % else %", "if S.== (%, %) then % else %")
LIMITS = ("valOf S.maxInt - 40", "valOf S.minInt + 40", "valOf S.maxInt div 50")

ELEMENTS = [
    *(Element(f"Int{bits}", f"Int{bits}.int", "S.fromInt", "(fn x => mix (S.toInt (x mod 30011)))", INTEGERS, LIMITS)
      for bits in (16, 32, 32, 64, 64)),
    *(Element(f"Word{bits}", f"Word{bits}.word", "(fn n => S.fromInt n * 0w157)",
              "(fn x => mix (S.toInt (x mod 0w251)))",
              BITS, ("S.notb 0w0",)) for bits in (8, 8, 16, 32, 64)),
    Element("Real", "real", "S.fromInt", "seeReal", REALS, ("0.0 / 0.0", "~0.0", "1e308")),
    Element("Real32", "Real32.real", "S.fromInt", "(seeReal o S.toLarge)", REALS, ("0.0 / 0.0", "1e38")),
]
LENGTH = 150


class Loop:
    """A function of three arrays, an array of bytes, two starts, an end and a value."""

    def __init__(self, rng: Random, element: Element) -> None:
        self.rng = rng
        self.element = element

    def index(self) -> str:
        return self.rng.choice(["i"] * 8 + ["j"] * 3
                               + ["i + 1", "i - 1", "j + 3", "i + 12", "last - i", "last", "2 * i"])

    def leaf(self) -> Node:
        choice = self.rng.random()
        if choice < 0.65:
            return code("Array.sub (%, %)", self.rng.choice("abc"), self.index())
        if choice < 0.75:
            return code(self.element.named("S.fromInt (Word8.toInt (Word8Array.sub (bytes, %)))"), self.index())
        return code(self.element.named(self.rng.choice(["k", "k", "S.fromInt 3", "S.fromInt i", "S.fromInt j"])))

    def value(self, depth: int) -> Node:
        if depth == 0 or self.rng.random() < 0.25:
            return self.leaf()
        operator = self.element.named(self.rng.choice(self.element.operators))
        operands = [self.value(0 if operator.startswith("if") else depth - 1) for _ in range(operator.count("%"))]
        return Node(code(f"({operator})", *(code("(%)", each) for each in operands)).parts, "value", lambda: "k")

    def effect(self) -> Node:
        if self.rng.random() < 0.08:
            return optional("if % < % then raise Fail \"\" else (); ", self.leaf(), self.value(1))
        return optional("Array.update (%, %, %); ", self.rng.choice("abc"), self.index(),
                        self.value(self.rng.randint(0, 2)))

    def parameters(self) -> str:
        element = self.element.type_name
        arrays = ", ".join(f"{name} : {element} array" for name in "abc")
        return f"({arrays}, bytes, first, other, last, k : {element})"

    def declaration(self, name: str) -> Node:
        rng = self.rng
        start, stop, step = rng.choice([("first", "i >= last", "+ 1")] * 3 + [
            ("first", "i = last", "+ 1"), ("first", "i > last", "+ 2"), ("first", "i >= j", "+ 1"),
            ("last", "i < first", "- 1"), ("last - 1", "i <= first", "- 1"), ("0", f"i = {rng.randint(0, 6)}", "+ 1"),
            ("5", "i < 0", "- 2")])
        total = rng.choice([code("sum"), code("sum"), code("sum + %", self.value(1)), code("% + sum + k", self.leaf())])
        other_step = "- 1" if "j" in stop else rng.choice(["+ 1", "+ 1", "- 1"])
        if rng.random() < 0.15:  # A count is often wider than the elements.
            test = code("if % < % then 1 else 0", self.leaf(), self.leaf())
            return code(f"fun {name} {self.parameters()} =\n"
                        f"  let fun go (i, j, n) = if {stop} then (n, k)\n"
                        f"    else go (i {step}, j {other_step}, n + (%))\n"
                        f"  in go ({start}, other, 0) end", test)
        turn = code(f"(% go (i {step}, j {other_step}, %))",
                    joined("", [self.effect() for _ in range(rng.choice([0, 1, 1, 1, 2]))]), total)
        if rng.random() < 0.1:
            turn = code("if % > % then (i, sum) else %", self.leaf(), self.value(1), turn)
        return code(f"fun {name} {self.parameters()} =\n"
                    f"  let fun go (i, j, sum) = if {stop} then (i, sum) else %\n"
                    f"  in go ({start}, other, k) end", turn)

    def call(self, name: str) -> Node:
        rng = self.rng
        first = rng.choice([0, 1, 1, 2, 13, 13, 20])
        last = rng.choice([first + rng.randint(0, 20), LENGTH // 2 - 3, LENGTH - 13, LENGTH - 13,
                           LENGTH - 1, LENGTH + 9])
        other = rng.choice([first, first + rng.randint(0, 35), rng.randint(0, 12), LENGTH - 5, LENGTH - 5])
        arrays = ", ".join(rng.choice(["xyz", "xyz", "xxy", "xyx", "xxx"]))
        k = self.element.named(rng.choice(["S.fromInt 2", "S.fromInt 7", *self.element.extremes]))
        function = rng.choice([name, f"hide {name}", f"hide {name}"])
        return optional(f"trial (fn (x, y, z) => {function} "
                        f"(hide ({arrays}, bytes, {first}, {other}, {last}, {k})));\n")


def loops(seed: int) -> list[Node]:
    rng = Random(seed)
    element = rng.choice(ELEMENTS)
    extreme = element.named(rng.choice(element.extremes))
    made = element.named(f"if salt = 3 andalso i = {rng.randint(0, 2 * LENGTH)} then {extreme} "
                         f"else {element.make} ((i * 37 + salt * 11) mod 101 - 20)")
    declarations = [code(f"val bytes = Word8Array.tabulate ({LENGTH}, fn i => Word8.fromInt (i * 29))"), code(
        f"fun fresh salt = Array.tabulate ({LENGTH}, fn i => {made})\n"
        "fun trial f =\n"
        f"  let val (x, y, z) = (fresh 1, fresh 2, fresh 3) val look = {element.named(element.see)}\n"
        "  in (case f (x, y, z) of (i, sum) => (mix i; look sum)) handle e => seeExn e;\n"
        "     app (Array.app look) [x, y, z]; report () end")]
    loop = Loop(rng, element)
    for name in ("one", "two", "three", "four"):
        calls = joined("", [loop.call(name) for _ in range(5)])
        declarations.append(optional("%;\nval () = (% ())", loop.declaration(name), calls))
    return declarations


def records(seed: int) -> list[Node]:
    """Some of the refs are shared, compared or passed on, and so must stay objects of their own."""
    rng = Random(seed)
    fields = {"count": ("int", "n"), "pair": ("(int * real)", "(n, 0.5)"), "link": ("node option", "NONE"),
              "flag": ("bool", "n > 2")}
    updates = {"count": "!(#count q) + #id q", "pair": "(#1 (!(#pair q)) + 1, #2 (!(#pair p)) + 1.0)",
               "link": "SOME (Node q)", "flag": "not (!(#flag q))"}

    def made(name: str) -> str:
        return f"{name} = " + (f"shared_{name}" if rng.random() < 0.1 else f"ref ({fields[name][1]})")

    def action() -> Node:
        name = rng.choice(list(fields))
        refs = ", ".join(f"{field} = " + ("r" if field == name else f"ref ({fields[field][1]})") for field in fields)
        new_ref = f"let val r = ref ({fields[name][1]}) fun put i = Array.update (nodes, i, Node {{id = i, {refs}}})"
        two_uses = rng.choice(["put (#id p); put (#id q)", f"put (#id p); r := {updates[name]}",
                               "app put (hide [1, 4])"])
        return optional(rng.choice([f"#{name} p := {updates[name]}; "] * 12 + [
            f"{new_ref} in {two_uses} end; ",
            f"seeBool (#{name} p = #{name} q); ", f"hide (#{name} p) := {updates[name]}; ",
            f"(if #id p > 2 then #{name} p else #{name} q) := {updates[name]}; ",
            "Array.update (nodes, #id p, Node {id = #id p, count = #count q, pair = ref (1, 2.0), link = ref NONE, "
            "flag = ref true}); ", "Array.update (nodes, #id q, make (#id q)); "]))

    record = ", ".join(f"{name} : {kind} ref" for name, (kind, _) in fields.items())
    others = rng.choice(["", " | Leaf", " | Leaf | Other of int"])
    return [code(f"datatype node = Node of {{id : int, {record}}}{others}"), code("val n = 0"),
            *(code(f"val shared_{name} : {kind} ref = ref ({first})") for name, (kind, first) in fields.items()),
            code(f"fun make n = Node {{id = n, {', '.join(map(made, fields))}}}"),
            code("val nodes = Array.tabulate (6, make)"),
            code("fun step (Node p, Node q) = (%())" + (" | step _ = ()" if others else ""),
                 joined("", [action() for _ in range(rng.randint(1, 6))])),
            code("fun look (Node p) = (mix (!(#count p)); seeReal (#2 (!(#pair p))); seeBool (!(#flag p));\n"
                 "  case !(#link p) of SOME (Node q) => mix (!(#count q)) | _ => ())"
                 + (" | look _ = ()" if others else "")),
            code("val () = appPairs (fn (i, j) => step (Array.sub (nodes, i), Array.sub (nodes, j))) "
                 "[0, 1, 2, 3, 4, 5]"),
            code("val () = (Array.app look nodes; report ())")]
