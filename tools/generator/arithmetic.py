"""Functions of two numbers, applied to every pair from a list of boundary values."""

from . import scalars
from .choices import Choices
from .prelude import apart, reported
from .sml_types import BOOL, INT, WORD, Type
from .tree import Node, code, joined, optional

COMPARISONS = ["<", "<", "<=", ">", ">=", "=", "<>"]
ROUNDING_MODES = ["TO_POSINF", "TO_NEGINF", "TO_ZERO"]
UNSIGNED_REMAINDER = "(Word.toIntX (Word.fromInt a mod Word.fromInt b))"
LARGE_SIGN = "(IntInf.sign (IntInf.fromInt a + 1))"
SMALL = ["~2", "~1", "0", "1", "2", "3", "4"]
EDGES = ["~9223372036854775808", "~9223372036854775807", "9223372036854775806", "9223372036854775807",
         "2147483647", "4294967296", "255"]


def on_pairs(choose: Choices, type_: Type, declarations: str, body: Node, values: list[str]) -> Node:
    return reported(code(f"let {declarations}fun f (a : {type_}, b : {type_}) =\n%\n"
                         f"in appPairs f [{', '.join(values)}] end", apart(body) if choose.chance(0.6) else body))


class Arithmetic:
    """Operations on variables and literals, which is what the builder folds."""

    def __init__(self, seed: int) -> None:
        self.choose = Choices(seed)
        self.own = self.choose.choice([each for each in [*scalars.ALL, *scalars.REALS, INT, WORD] if each != BOOL])
        self.odds_of_variable = self.choose.choice([0.2, 0.8, 0.8])
        other = self.choose.choice([self.own, *scalars.ALL])
        self.operations = scalars.operations_on({self.own, other, INT, WORD, BOOL})

    def term(self, type_: Type, depth: int) -> Node:
        choose = self.choose
        if depth <= 0 or not self.operations[type_]:
            is_variable = type_ == self.own and choose.chance(self.odds_of_variable)
            return Node([choose.choice("aab") if is_variable else scalars.literal(choose, type_)])
        on_own = [each for each in self.operations[type_] if self.own in each.operands]
        chosen = choose.choice(on_own if on_own and choose.chance(0.8) else self.operations[type_])
        first, *others = chosen.operands
        operands = [self.term(first, depth - 1)]
        operands += [Node([scalars.literal(choose, each)]) if choose.chance(0.55) else self.term(each, depth - 2)
                     for each in others]
        return Node(code(chosen.template, *operands).parts, type_, lambda: scalars.literal(Choices(0), type_))

    def statement(self) -> Node:
        choose = self.choose
        type_ = choose.choice([self.own, self.own, BOOL, choose.choice(sorted(self.operations, key=str))])
        value, see = self.term(type_, choose.randint(1, 4)), scalars.observer(type_)
        if type_ in scalars.REALS and choose.chance(0.3):
            return optional(f"(case % of v => (IEEEReal.setRoundingMode IEEEReal.{choose.choice(ROUNDING_MODES)}; "
                            f"if a < b then {see} v else ())) handle e => seeExn e;\n"
                            "IEEEReal.setRoundingMode IEEEReal.TO_NEAREST;\n", value)
        if choose.chance(0.15):
            return optional(f"(case % of v => if a < b then {see} v else ());\n", value)
        seen = code(f"{see} %", value)
        return optional("% handle e => seeExn e;\n", apart(seen) if choose.chance(0.3) else seen)


def arithmetic(seed: int) -> list[Node]:
    writer = Arithmetic(seed)
    body = code("(%())", joined("", [writer.statement() for _ in range(5)]))
    values = [scalars.literal(writer.choose, writer.own) for _ in range(5)]
    return [on_pairs(writer.choose, writer.own, "", body, values)]


class Ranges:
    """Tests and loops from which range analysis learns, around the checks that it may drop."""

    def __init__(self, seed: int) -> None:
        self.choose = choose = Choices(seed)
        self.constants = [*SMALL, *choose.sample(EDGES, 1)]
        self.operations = ["(% + #)", "(% + #)", "(% - #)", "(% - #)", "(% + %)", "(% - %)", "(% * #)", "(% div 2)",
                           "(% mod 3)", "(% div %)", "(size s - %)"]
        if choose.chance(0.4):
            self.operations += [f"(Word.toIntX (Word.{name} (Word.fromInt %, 0w{choose.choice([1, 3, 63])})))"
                                for name in ("+", "+", "-", "andb", ">>", "~>>", "mod")]
        if choose.chance(0.3):
            self.operations += ["(Int.quot (%, 2))", "(Int.rem (%, 3))", "(Int.rem (%, %))", "(Int.quot (%, %))"]
        self.has_subscripts = choose.chance(0.4)

    def number(self, names: list[str], odds_of_operation: float = 0.4) -> str:
        choose = self.choose
        text = choose.choice(self.operations) if choose.chance(odds_of_operation) else "%"
        text = text.replace("#", choose.choice(self.constants))
        return str(code(text, *(choose.recent(names) for _ in range(text.count("%")))))

    def test(self, names: list[str]) -> str:
        choose = self.choose
        right = choose.choice([choose.choice(self.constants), self.number(names), choose.choice(names), "size s"])
        return f"{self.number(names)} {choose.choice(COMPARISONS)} {right}"

    def term(self, names: list[str], size: int) -> Node:
        return Node(self.form(names, size).parts, INT, lambda: "0")

    def form(self, names: list[str], size: int) -> Node:
        choose, name = self.choose, self.choose.fresh("x")
        if size <= 0:
            is_read = self.has_subscripts and choose.chance(0.5)
            return code("(ord (String.sub (s, %)))" if is_read else "%",
                        self.number(names) if choose.chance(0.9) else choose.choice(SMALL))
        if choose.chance(0.25):
            return code(f"(let val {name} = % in % end)", self.number(names, 1),
                        self.term(choose.choice([[*names, name], [*names, name], names]), size - 1))
        if choose.chance(0.1):
            return code(f"(let val {name} = % in if {self.test(names)} then {name} else % end)", self.number(names, 1),
                        self.term(names, size - 1))
        if size > 3 and choose.chance(0.25):
            return self.loop(names, name, size)
        return code(f"(if {self.test(names)} then %\nelse %)", self.term(names, size // 2 - 1 + choose.randint(0, 1)),
                    self.term(names, size // 2))

    def loop(self, names: list[str], counter: str, size: int) -> Node:
        choose, inner = self.choose, [*names, counter]
        steps = [f"loop ({counter} {choose.choice(['+ 1', '+ 1', '- 1', '+ 2', '- 2'])}, turns - 1, sum)" for _ in "ab"]
        parting = choose.choice([self.test(inner), "turns = 4"])
        turn = choose.choice([steps[0], f"if {parting} then {' else '.join(steps)}"])
        goes_on = choose.choice([f" andalso {self.test(inner)}", ""])
        invariant = choose.choice([self.number(names, 1), "0", LARGE_SIGN, UNSIGNED_REMAINDER])
        return code(f"(let fun loop ({counter}, turns, sum) =\nif turns > 0{goes_on} then\n"
                    f"let val sum = sum * 3 + {invariant} mod 7 + % mod 101 in {turn} end else sum\n"
                    f"in loop ({choose.choice(['0', '1', 'size s - 1', self.number(names)])}, 5, 0) end)",
                    self.term(inner, size // 2))


def ranges(seed: int) -> list[Node]:
    writer = Ranges(seed)
    values = [*SMALL, *EDGES[:4], writer.constants[-1]]
    text = writer.choose.choice(['val s = hide "abc"\n', 'val s = "abc"\n'])
    return [on_pairs(writer.choose, INT, text, code("mix %", writer.term(["b", "a"], 14)), values)
            for _ in "ab"]
