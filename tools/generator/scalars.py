"""The scalar types: their literals, their operations, and how each is folded into the checksum."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from random import Random

from .sml_types import BOOL, CHAR, INT, STRING, WORD, Type, scalar

INT_INF = scalar("IntInf.int")
INT_BITS = {INT: 64, INT_INF: 130} | {scalar(f"Int{bits}.int"): bits for bits in (8, 16, 32, 64)}
WORD_BITS = {WORD: 64} | {scalar(f"Word{bits}.word"): bits for bits in (8, 16, 32, 64)}
REALS = [scalar("real"), scalar("Real32.real")]
ALL = [*INT_BITS, *WORD_BITS, *REALS, BOOL, CHAR, STRING]

REAL_LITERALS = ["0.0", "~0.0", "1.0", "~1.0", "0.5", "2.0", "~2.5", "0.1", "3.5", "1E10", "16777217.0", "1E~30",
                 "3E38", "9223372036854775808.0", "~9223372036854775808.0", "2147483647.5"]
STRING_LITERALS = ["", "a", "b", "ab", "a\\000", "\\255", "abcdefg", "abcdefgh", "abcdefghi", "abcdefghabcdefgh"]


def structure_of(type_: Type) -> str:
    return type_.name.split(".")[0] if "." in type_.name else type_.name.capitalize()


def limits(type_: Type) -> tuple[int, int]:
    if type_ in WORD_BITS:
        return 0, 2 ** WORD_BITS[type_] - 1
    return -(2 ** (INT_BITS[type_] - 1)), 2 ** (INT_BITS[type_] - 1) - 1


def number(type_: Type, value: int) -> str:
    text = f"0wx{value:X}" if type_ in WORD_BITS else str(value).replace("-", "~")
    return text if type_ in (INT, WORD) else f"({text} : {type_})"


def edge_value(random: Random, type_: Type) -> int:
    low, high = limits(type_)
    power = 1 << random.choice([random.randrange(high.bit_length()), 7, 8, 15, 31, 32, 62, 63, 64])
    value = random.choice([low, high, power, power, -power, random.randint(low, high)]) + random.randint(-1, 1)
    return min(max(value, low), high)


def literal(random: Random, type_: Type) -> str:
    if type_ in REALS:
        return f"({random.choice(REAL_LITERALS)} : {type_})"
    if type_ == BOOL:
        return random.choice(["true", "false"])
    if type_ == CHAR:
        return f'#"\\{random.choice([0, 97, 98, 99, 100, 127, 128, 255]):03}"'
    if type_ == STRING:
        return f'"{random.choice(STRING_LITERALS)}"'
    if random.random() < (0.4 if type_ in WORD_BITS or type_ == INT_INF else 0.15):
        return number(type_, edge_value(random, type_))
    return number(type_, max(limits(type_)[0], random.choice([0, 1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 10, 64, -1, -2, -3])))


def observer(type_: Type) -> str:
    structure = structure_of(type_)
    if type_ == INT:
        return "mix"
    if type_ in WORD_BITS:
        return f"(mix o {structure}.toIntX)"
    if type_ in INT_BITS and type_ != INT_INF:
        return f"(mix o {structure}.toInt)"
    if type_ in REALS:
        return f"(seeReal o {structure}.toLarge)"
    return f"see{structure}"


@dataclass(frozen=True)
class Operation:
    result: Type
    template: str
    operands: tuple[Type, ...]
    raises: str = ""


def integer_operations(t: Type, name: str) -> Iterator[Operation]:
    # Products are cut down to size, or a loop of them would fill the memory.
    product = "(clipIntInf (% * %))" if t == INT_INF else "(% * %)"
    for template in ["(% + %)", "(% - %)", product] * 3:
        yield Operation(t, template, (t, t), "Overflow")
    for template in ["(% div %)", "(% mod %)", f"({name}.quot (%, %))", f"({name}.rem (%, %))"]:
        yield Operation(t, template, (t, t), "Div")
    for template in ["(~ %)", "(abs %)"]:
        yield Operation(t, template, (t,), "Overflow")
    yield Operation(t, f"({name}.min (%, %))", (t, t))
    yield Operation(t, f"({name}.max (%, %))", (t, t))
    yield Operation(INT, f"({name}.sign %)", (t,))
    yield Operation(STRING, f"({name}.toString %)", (t,))
    for other in INT_BITS:
        yield Operation(t, f"({name}.fromLarge ({structure_of(other)}.toLarge %))", (other,), "Overflow")
    yield Operation(t, f"({name}.fromInt %)", (INT,), "Overflow")
    yield Operation(INT, f"({name}.toInt %)", (t,), "Overflow")


def word_operations(t: Type, name: str) -> Iterator[Operation]:
    for template in ["(% + %)", "(% - %)", "(% * %)", *(f"({name}.{op} (%, %))" for op in ("andb", "orb", "xorb"))] * 2:
        yield Operation(t, template, (t, t))
    for template in ["(% div %)", "(% mod %)"]:
        yield Operation(t, template, (t, t), "Div")
    for op in ["<<", ">>", "~>>"]:
        yield Operation(t, f"({name}.{op} (%, %))", (t, WORD))
    for op in ["notb", "~"]:
        yield Operation(t, f"({name}.{op} %)", (t,))
    for extension in ["", "X"]:
        yield Operation(INT, f"({name}.toInt{extension} %)", (t,), "Overflow")
        yield Operation(INT_INF, f"({name}.toLargeInt{extension} %)", (t,))
        for other in WORD_BITS:
            yield Operation(t, f"({name}.fromLarge ({structure_of(other)}.toLarge{extension} %))", (other,))
    yield Operation(t, f"({name}.fromInt %)", (INT,))
    yield Operation(t, f"({name}.fromLargeInt %)", (INT_INF,))


def real_operations(t: Type, name: str) -> Iterator[Operation]:
    for op in "+-*/" * 2:
        yield Operation(t, f"(% {op} %)", (t, t))
    for op in ["~", "abs", f"{name}.Math.sqrt", f"{name}.realFloor"]:
        yield Operation(t, f"({op} %)", (t,))
    for op in ["floor", "ceil", "trunc", "round"]:
        yield Operation(INT, f"({name}.{op} %)", (t,), "Overflow")
    for op in ["==", "!="]:
        yield Operation(BOOL, f"({name}.{op} (%, %))", (t, t))
    yield Operation(BOOL, f"({name}.isNan %)", (t,))
    yield Operation(t, f"({name}.fromInt %)", (INT,))
    for other in REALS:
        yield Operation(t, f"({name}.fromLarge IEEEReal.TO_NEAREST ({structure_of(other)}.toLarge %))", (other,))


def all_operations() -> Iterator[Operation]:
    for t in ALL:
        if t != BOOL:
            yield from (Operation(BOOL, f"(% {op} %)", (t, t)) for op in ("<", "<=", ">", ">="))
        if t in INT_BITS:
            yield from integer_operations(t, structure_of(t))
        elif t in WORD_BITS:
            yield from word_operations(t, structure_of(t))
        elif t in REALS:
            yield from real_operations(t, structure_of(t))
    for op in ["andb", "orb", "xorb"]:
        yield Operation(INT_INF, f"(IntInf.{op} (%, %))", (INT_INF, INT_INF))
    for op in ["<<", "~>>"]:
        yield Operation(INT_INF, f"(clipIntInf (IntInf.{op} (%, % mod 0w70)))", (INT_INF, WORD))
    yield from [
        Operation(BOOL, "(% andalso %)", (BOOL, BOOL)),
        Operation(BOOL, "(% orelse %)", (BOOL, BOOL)),
        Operation(BOOL, "(not %)", (BOOL,)),
        Operation(BOOL, "(String.isPrefix % %)", (STRING, STRING)),
        Operation(INT, "(size %)", (STRING,)),
        Operation(INT, "(ord %)", (CHAR,)),
        Operation(CHAR, "(chr %)", (INT,), "Chr"),
        Operation(CHAR, "(Char.succ %)", (CHAR,), "Chr"),
        Operation(CHAR, "(String.sub (%, %))", (STRING, INT), "Subscript"),
        Operation(STRING, "(str %)", (CHAR,)),
        Operation(STRING, "(clipString (% ^ %))", (STRING, STRING)),
        Operation(STRING, "(String.substring (%, %, %))", (STRING, INT, INT), "Subscript"),
    ]


OPERATIONS: dict[str, list[Operation]] = defaultdict(list)  # By the name of the result's type.
for each in all_operations():
    OPERATIONS[each.result.name].append(each)


def operations_on(types: Set[Type]) -> dict[Type, list[Operation]]:
    """Those that need no other type, by their results. Each further type is a structure to compile."""
    names = {type_.name for type_ in types}
    return {type_: [each for each in OPERATIONS[type_.name] if all(part.name in names for part in each.operands)]
            for type_ in types}
