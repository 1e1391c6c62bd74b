"""`:doc`, and the comments that it shows."""

import re

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import ROOT

BASIS = ROOT / "lib/basis"
MEMBER = re.compile(r" *(signature|structure|val|type|eqtype|datatype|exception|and|\|) ")


def test_each_specification_has_a_comment(_: Sandbox) -> None:
    paths = [*BASIS.glob("sig/*.sml"), *BASIS.glob("extension/*_signature.sml")]
    assert paths
    for path in paths:
        lines = ["", *path.read_text().splitlines()]
        bare = [line for above, line in zip(lines, lines[1:])
                if MEMBER.match(line) and not above.endswith("*)")]
        assert bare == [], (path, bare)


def test_each_member_of_the_basis_is_described(box: Sandbox) -> None:
    def show(names: list[str]) -> str:
        return box.simile("repl", stdin="".join(f":doc {name}\n" for name in names)).output

    sources = [path.read_text() for path in BASIS.rglob("*.sml")]
    structures = sorted({name for text in sources
                         for name in re.findall(r"^structure ([A-Za-z]+(?:8|32)?)\b", text, re.M)
                         if not name.startswith("C_")})
    names = ["+", "::", "nil", "ref", "Div", "map", "o", "@", ":=", "!", "^", "before", "print",
             "SOME", "List.foldli", "OS.Path.dir"]
    for structure, listing in re.findall(r"^structure (\w+) : sig\n(.*?)^end$", show(structures),
                                         re.M | re.S):
        members = re.findall(r"^  (?:val|exception) (\S+)", listing, re.M)
        names += [f"{structure}.{member}" for member in members]
    assert len(names) > 2000
    lines = show(names).splitlines()
    bare = [line for line, below in zip(lines, [*lines[1:], ""])
            if line.startswith(("val ", "error")) and not below.startswith("  ")]
    assert bare == [], bare


def test_the_library(box: Sandbox) -> None:
    expect(box.simile("repl", stdin=":doc List.rev\n:doc op ::\n:doc order\n:doc List.nope\n"),
           "val rev : 'a list -> 'a list\n  The elements in the opposite order.\n"
           "val :: : 'a * 'a list -> 'a list\n  Puts an element in front of a list.\n"
           "datatype order = EQUAL | GREATER | LESS\n  The result of a comparison.\n"
           "error: `List.nope` is not bound\n")
    expect_mention(box.simile("repl", stdin=":doc List\n"), "Immutable lists", status=0)


def test_a_users_definitions(box: Sandbox) -> None:
    box.write("a.sml", "(* A stack. *)\r\nstructure Stack : sig\r\n"
                       "  (** Adds one.\r\n   *  It (* really *) does.\r\n   *)\r\n"
                       "  val push : int\r\nend = struct val push = 1 end\r\n"
                       "val first = 1 (* About first. *)\r\nval second = 2\r\n"
                       "(* A heading. *)\r\n\r\nval third = 3\r\n")
    asked = ["Stack.push", "second", "third", "twice", "Stack"]
    outcome = box.simile("repl", "a.sml", stdin="(* Doubles it. *)\nfun twice n = 2 * n;\n"
                         + "".join(f":doc {name}\n" for name in asked))
    expect_mention(outcome, "val push : int\n  Adds one.\n  It (* really *) does.\n"
                            "val second : int\nval third : int\n"
                            "val twice : int -> int\n  Doubles it.\n", "  A stack.\n", status=0)


def test_functors_and_specifications(box: Sandbox) -> None:
    box.write("a.sml", "signature S = sig\n  type t\n  structure I : sig\n    (* The least. *)\n    val zero : t\n"
                       "  end\nend\n(* Wraps it. *)\nfunctor F (X : sig type t end) = struct type u = X.t list end\n")
    outcome = box.simile("repl", "a.sml", stdin=":doc F\n:doc S.I.zero\n:doc S.t\n:doc INTEGER.abs\n:doc S.J.x\n")
    expect_mention(outcome, "functor F(X: sig\n  type t\nend) : sig\n  type u = X.t list\nend\n  Wraps it.\n"
                            "val zero : t\n  The least.\ntype t\nval abs : int -> int\n  ",
                   "error: `S.J.x` is not bound", status=0)


def test_exit_and_help_get_a_hint(box: Sandbox) -> None:
    expect_mention(box.simile("repl", stdin="exit;\nhelp;\n"), "hint: `:quit`", "hint: `:help`",
                   status=0)
