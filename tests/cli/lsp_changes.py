"""The changes that the language server makes to a program: renaming, and code actions."""

import re

from harness.command_line import Sandbox
from harness.editor import Refused, editing, same

# The names in «» must become `new`, from whichever of them the renaming starts.
RENAMINGS = [
    "val «x» = 1 fun f x = x val y = «x»",
    "fun «f» 0 = 0 | «f» n = «f» (n - 1) and g x = «f» x",
    "datatype t = A of int | B of int fun f (A «x» | B «x») = «x»",
    "datatype t = «A» | B structure S = struct datatype u = datatype t end val (S.«A» | B) = «A»",
    "exception «E» exception F = «E» val _ = (raise «E») handle «E» => 0",
    "signature S = sig val «x» : int end structure A : S = struct val «x» = 1 end "
    "structure B :> S = struct val «x» = A.«x» end structure C = struct val x = 2 end open B val y = «x»",
    "signature S = sig type «t» end signature T = sig include S val x : «t» end where type «t» = int "
    "structure A : T = struct type «t» = int val x = 1 end type t = A.«t»",
    "functor F (X : sig val «x» : int end) = struct open X val y = «x» end "
    "structure A = F (val «x» = 1) structure B = struct val «x» = 2 end structure C = F (B) val z = C.«x»",
    "functor F () = struct datatype «t» = T end structure A = F () structure B = F () type u = A.«t» * B.«t»",
    "signature S = sig structure A : sig type «t» end structure B : sig type «t» end sharing A = B end",
    "signature T = sig type t end signature S = sig structure «A» : T structure B : T sharing «A» = B end "
    "functor F (X : S) = X.«A» structure I = struct type t = int end "
    "structure R = F (structure «A» = I structure B = I)",
    "structure «A» = struct val x = 1 end structure B = «A» val y = «A».x + B.x",
    "structure A = struct val x = 1 end structure «B» = A val y = A.x + «B».x",
    "signature «S» = sig end signature T = «S» structure A : «S» = struct end",
    "functor «F» (X : sig end) = X structure A = «F» ()",
    "functor F («X» : sig val x : int end) = struct val y = «X».x end",
    "datatype t = T of «u» withtype «u» = int abstype v = V of «u» with val v = V 1 end",
    "fun f (x : '«a») = let val y : '«a» = x in y end fun g (x : 'a) = x",
    "type p = {«x» : int, y : int} fun f (p : p) = #«x» p val a = f {«x» = 1, y = 2} val b = {x = 1}",
    "infix 5 «++» fun a «++» b = a + b val c = 1 «++» op «++» (2, 3)",
]

REFUSALS = [
    ("val ‸x = 1 fun f y = x + y", "y", "would change its meaning"),
    ("val y = 1 fun f ‸x = x + y", "y", "would change its meaning"),
    ("fun ‸f l = map (fn x => x) l val m = map", "map", "would change its meaning"),
    ("fun f ‸x = x", "NONE", "would change its meaning"),
    ("datatype t = ‸A fun f y = y", "y", "would change its meaning"),
    ("fun f (x : 'b) (y : ‸'a) = y", "'b", "would change its meaning"),
    ("val ‸f = not fun g h k = h f k", "o", "would be an error"),
    ("structure A : sig val y : int end = struct val y = 1 val ‸x = 2 end", "y", "is in use"),
    ("val r = {‸x = 1, y = 2}", "y", "would be an error"),
    ("val d = StringCvt.padLeft val t = OS.Path.joinDirFile {‸dir = \"\", file = \"\"}", "d", "would be an error"),
    ("val l = ‸map", "m", "belongs to the library"),
    ("structure K : ORD_KEY = struct type ord_key = int val ‸compare = Int.compare end", "c", "to the library"),
    ("val ‸x = 1", "end", "cannot be the name"),
    ("val ‸x = 1", "a b", "cannot be the name"),
    ("structure ‸A = struct end", "++", "cannot be the name"),
    ("val ‸x = 1\nval y = (x +", "z", "syntax error"),
    ("1; ‸it;", "x", "without being named"),
    ("val x = ‸ 1", "y", "no name here"),
]


def test_renaming_each_kind_of_name(box: Sandbox) -> None:
    with editing(box, {"a.sml": ""}) as editor:
        for marked in RENAMINGS:
            for start in re.finditer("«", marked):
                before = re.sub("[«»]", "", marked[:start.start()])
                editor.open("a.sml", re.sub("[«»]", "", marked))
                new_name = "'new" if before.endswith("'") else "new"
                editor.apply(editor.ask_at("rename", "a.sml", len(before), newName=new_name))
                same(editor.text("a.sml"), re.sub("«.*?»", "new", marked))


def test_renaming_keeps_the_text_around_it_right(box: Sandbox) -> None:
    with editing(box, {"a.sml": ""}) as editor:
        for text, new_name, wanted in [
                ("fun f {x : int, y} = ‸x", "z", "fun f {x = z : int, y} = z"),
                ("fun f {x, y} = x val a = f {‸x = 1, y = 2}", "z", "fun f {z = x, y} = x val a = f {z = 1, y = 2}"),
                ("infix ++ fun a‸++b = a", "plus", "infix plus fun a plus b = a"),
                ("val ‸f = 1 val g = ~(f)", "*+*", "val *+* = 1 val g = ~( *+* )"),
                ("infix ++ fun a ‸++ b = a fun a ++ b = b", "up", "infix ++ up fun a up b = a fun a ++ b = b")]:
            editor.open("a.sml", text.replace("‸", ""))
            editor.apply(editor.ask("rename", "a.sml", text, newName=new_name))
            same(editor.text("a.sml"), wanted)


def test_renamings_that_are_refused(box: Sandbox) -> None:
    with editing(box, {"a.sml": ""}) as editor:
        for text, new_name, reason in REFUSALS:
            editor.open("a.sml", text.replace("‸", ""))
            try:
                same((text, editor.ask("rename", "a.sml", text, newName=new_name)), "a refusal")
            except Refused as refusal:
                assert reason in str(refusal), (text, refusal)


def test_renaming_reaches_closed_files_and_project_files(box: Sandbox) -> None:
    sources = {"b.sml": "structure B = struct val y = A.x end", "a.sml": "structure A = struct val x = 1 end"}
    for folder, project, text in [("m", "p.mlb", "local a.sml b.sml in structure A structure C = A end"),
                                  ("c", "p.cm", "Library structure A structure B is a.sml b.sml")]:
        files = {f"{folder}/{name}": each for name, each in {project: text, **sources}.items()}
        with editing(box, files) as editor:
            same(editor.excerpt(f"{folder}/a.sml", editor.ask("prepareRename", f"{folder}/a.sml", "‸A")), "A")
            editor.apply(editor.ask("rename", f"{folder}/a.sml", "‸A", newName="New"))
            same({name: editor.text(name) for name in files},
                 {name: each.replace("A", "New") for name, each in files.items()})
            same(editor.problems(), [])


def act(box: Sandbox, text: str, title: str, wanted: str | None) -> None:
    """The action at the cursor must give `wanted`, without errors or warnings; or not be offered."""
    with editing(box, {"a.sml": text.replace("‸", "")}) as editor:
        actions = {each["title"]: each for each in editor.ask("codeAction", "a.sml", text, context={})}
        same(title in actions, wanted is not None)
        if wanted is not None:
            same("diagnostics" in actions[title], actions[title]["kind"] == "quickfix")
            editor.apply(actions[title]["edit"])
            same(editor.text("a.sml"), wanted.replace("TODO", 'raise Fail "not implemented"'))
            same(editor.problems(), [])


def test_a_hint_is_a_quick_fix(box: Sandbox) -> None:
    act(box, "val n = ‸lenght [1]", "Change to `length`", "val n = length [1]")


def test_adding_missing_cases(box: Sandbox) -> None:
    title = "Add the missing cases"
    types = "structure S = struct datatype t = A | B of int | C | D | E end\r\n"
    act(box, types + "fun f x =\r\n  ‸case x of\r\n    S.A => 1\r\n", title,
        types + "fun f x =\r\n  case x of\r\n    S.A => 1\r\n  | S.B _ => TODO\r\n  | S.C => TODO\r\n"
        "  | S.D => TODO\r\n  | S.E => TODO\r\n")
    act(box, "fun ‸f [] y = case y of () => 1", title, "fun f [] y = (case y of () => 1)\n  | f (_ :: _) _ = TODO")
    act(box, "infix ++ datatype t = N | ++ of t * t\nval f = ‸fn N => 1", title,
        "infix ++ datatype t = N | ++ of t * t\nval f = fn N => 1\n         | op ++ _ => TODO")
    act(box, "val ‸SOME x = SOME 1", title, None)


def test_adding_annotations(box: Sandbox) -> None:
    act(box, "val ‸x = [1]", "Write the type of `x`", "val x : int list = [1]")
    act(box, "fun f (SOME ‸x) = x + 1 | f _ = 0", "Write the type of `x`", "fun f (SOME (x : int)) = x + 1 | f _ = 0")
    act(box, "fun ‸f (x, y : 'a) z = (z + 1, x, y)", "Write the type of `f`",
        "fun f (x : 'b, y : 'a) (z : int) : int * 'b * 'a = (z + 1, x, y)")
    act(box, "fun f x = let val ‸y = x in y end", "Write the type of `y`", None)
    act(box, "local datatype t = T in val t = T end val ‸x = t", "Write the type of `x`", None)


def test_writing_a_signature(box: Sandbox) -> None:
    body = (" =\nstruct\n  datatype 'a t = Z | N of 'a u and 'a u = U of 'a t\n  type n = int\n  exception E of n\n"
            "  structure I = struct val z = Z end\n  fun size (_ : 'a t) : n = 0\nend\n")
    act(box, "(* Trees. *)\nstructure ‸MyTree" + body, "Write the signature of `MyTree`", """\
signature MY_TREE =
sig
  datatype 'a t = Z | N of 'a u
  and 'a u = U of 'a t
  type n = int
  exception E of n
  structure I : sig
    val z : 'a t
  end
  val size : 'a t -> n
end

(* Trees. *)
structure MyTree : MY_TREE""" + body)
    act(box, "local\n  structure ‸A = struct val x = 1 end\nin end", "Write the signature of `A`",
        "local\n  structure A : sig\n    val x : int\n  end = struct val x = 1 end\nin end")


def test_adding_missing_members(box: Sandbox) -> None:
    signature = ("signature S = sig eqtype t type 'a u datatype d = D of t exception E of d val zero : t "
                 "val + : t * t -> t structure I : sig val f : t -> t end end\n")
    act(box, signature + "structure A :> ‸S =\nstruct\n  type t = int (* so far *)\nend\n", "Add the missing members",
        signature + """\
structure A :> S =
struct
  type t = int (* so far *)
  type 'a u = unit
  datatype d = D of t
  exception E of d
  val zero = TODO
  fun op + _ = TODO
  structure I = struct
    fun f _ = TODO
  end
end
""")
    act(box, "functor F (val x : int) = struct end\nstructure A = ‸F ()", "Add the missing members",
        "functor F (val x : int) = struct end\nstructure A = F (\n  val x = TODO\n)")
