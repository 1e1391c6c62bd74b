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
    ("val ‸x = 1", "val", "`val` is reserved"),
    ("val ‸x = 1", "=>", "`=>` is reserved"),
    ("val ‸x = 1", "a b", "`a b` is not a name"),
    ("val ‸x = 1", "1x", "`1x` is not a name: a name is a letter and then"),
    ("val ‸x = 1", "", "the new name is empty"),
    ("val ‸x = 1", "A.y", "`A.y` has a dot"),
    ("val ‸x = 1", "'y", "`'y` starts with `'`, as only a type variable does"),
    ("fun f (x : ‸'a) = x", "b", "`b` is not a type variable, which is `'` and then"),
    ("structure ‸A = struct end", "++", "`++` cannot name a module, whose name starts with a letter"),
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


BASIS = "$(SML_LIB)/basis/basis.mlb "
# A library with three clients, each of which has its own project. One has a second implementation.
LIBRARY = {
    "lib.mlb": BASIS + "src/map.sig src/map.fun",
    "lib.cm": "Library signature MAP functor MapFn is $/basis.cm src/map.sig src/map.fun",
    "src/map.sig": "signature MAP = sig val find : {key : int} -> int end",
    "src/map.fun": "functor MapFn () : MAP = struct fun find {key} = key end",
    "test/t.mlb": BASIS + "../lib.mlb main.sml",
    "test/main.sml": "structure M = MapFn () val n = M.find {key = 1}",
    "test/u.mlb": BASIS + "../lib.mlb own.sml",
    "test/own.sml": "structure Own : MAP = struct fun find _ = 0 end",
    "app/app.mlb": BASIS + "../src/map.sig ../test/own.sml app.sml",
    "app/app.sml": "open Own val other = 2 val n = find {key = 1} + other",
    "apart/a.mlb": BASIS + "a.sml",
    "apart/a.sml": "val FIND = 1",
}


def test_renaming_reaches_every_project(box: Sandbox) -> None:
    for start, near, old in [("src/map.sig", "‸find", "find"), ("test/main.sml", "‸find", "find"),
                             ("src/map.fun", "‸MapFn", "MapFn"), ("app/app.sml", "‸find", "find"),
                             ("src/map.sig", "‸MAP", "MAP")]:
        with editing(box, LIBRARY, start) as editor:
            editor.apply(editor.ask("rename", start, near, newName="New"))
            same({name: editor.text(name) for name in LIBRARY},
                 {name: text.replace(old, "New") for name, text in LIBRARY.items()})
    with editing(box, LIBRARY, "src/map.sig") as editor:
        editor.apply(editor.ask("rename", "src/map.sig", "‸key", newName="k"))
        same(editor.text("test/main.sml"), "structure M = MapFn () val n = M.find {k = 1}")


def test_references_reach_every_project(box: Sandbox) -> None:
    def found() -> list[str]:
        return sorted(editor.places(editor.ask("references", "src/map.sig", "‸find")))

    with editing(box, LIBRARY, "src/map.sig", "test/own.sml") as editor:
        wanted = [f"{name}:1 find" for name, text in sorted(LIBRARY.items()) if "find" in text]
        same(found(), wanted)
        editor.replace("test/own.sml", "end", "end val f = Own.find")
        same(found(), wanted + ["test/own.sml:1 find"])


def test_a_renaming_that_would_break_another_project(box: Sandbox) -> None:
    for change, new_name, reason in [
            (LIBRARY, "other", "in `app/app.mlb`, `other` is in use: the `find` at app.sml:1 would change its meaning"),
            ({"test/main.sml": "val n = (M.find"}, "get", "in `test/t.mlb`, `"),
            ({"test/t.mlb": "../src/map.sig gone.mlb main.sml"}, "get", "in `test/t.mlb`, the project has an error")]:
        with editing(box, {**LIBRARY, **change}, "src/map.sig") as editor:
            try:
                same(editor.ask("rename", "src/map.sig", "‸find", newName=new_name), "a refusal")
            except Refused as refusal:
                assert str(refusal).startswith(reason), refusal


def test_a_client_that_lacks_another_library_is_renamed_too(box: Sandbox) -> None:
    with editing(box, {**LIBRARY, "test/t.mlb": BASIS + "../lib.mlb gone.mlb main.sml"}, "src/map.sig") as editor:
        editor.apply(editor.ask("rename", "src/map.sig", "‸find", newName="get"))
        same(editor.text("test/main.sml"), "structure M = MapFn () val n = M.get {key = 1}")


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


def test_the_fix_of_a_misspelling_is_first(box: Sandbox) -> None:
    colour = "datatype c = Red | Green "
    person = "val r = {name = 1, age = 2} "
    for name, text, wanted in [
            ("a.sml", colour + "fun f Red = 1 | f ‸Gren = 2", colour + "fun f Red = 1 | f Green = 2"),
            ("a.sml", colour + "val f = fn Red => 1 | (‸Gren) => 2", colour + "val f = fn Red => 1 | (Green) => 2"),
            ("a.sml", "fun f NONE = 1 | f ‸SOMe = 2", "fun f NONE = 1 | f (SOME _) = 2"),
            ("a.sml", f"structure C = struct {colour}end fun f C.Red = 1 | f ‸Gren = 2",
             f"structure C = struct {colour}end fun f C.Red = 1 | f C.Green = 2"),
            ("a.sml", person + "val n = #nme ‸r", person + "val n = #name r"),
            ("a.sml", person + "val n = #‸nme r", person + "val n = #name r"),
            ("a.sml", person + "val {nme, ...} = ‸r", person + "val {name = nme, ...} = r"),
            ("a.sml", "structure A : ‸sig val empty : int end = struct val emtpy = 1 val r = {e = emtpy} end",
             "structure A : sig val empty : int end = struct val empty = 1 val r = {e = empty} end"),
            ("a.sml", "structure A : ‸sig val name : int end = struct val {nme} = {nme = 1} end",
             "structure A : sig val name : int end = struct val {nme = name} = {nme = 1} end"),
            ("a.mlb", BASIS + "structure ‸Strng", BASIS + "structure String")]:
        with editing(box, {name: text.replace("‸", "")}) as editor:
            editor.settle()
            actions = editor.ask("codeAction", name, text, context={})
            assert actions, text
            editor.apply(actions[0]["edit"])
            same(editor.text(name), wanted)
            same(editor.problems(), [])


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


def test_missing_constants_get_a_wildcard(box: Sandbox) -> None:
    title = "Add the missing cases"
    for written, added in [("0", "_"), ('"a"', "_"), ('#"a"', "_"), ("(0, true)", "(_, _)"),
                           ("(true, 0w0)", "(false, _) => TODO\n         | (true, _)"),
                           ("SOME 1", "NONE => TODO\n         | SOME _"), ("(Div, true)", "(_, _)")]:
        act(box, f"val f = ‸fn {written} => 1", title, f"val f = fn {written} => 1\n         | {added} => TODO")


def test_missing_cases_suit_their_surroundings(box: Sandbox) -> None:
    title = "Add the missing cases"
    act(box, "fun ‸f 0 = 1 (* zero *)\n(* next *)", title, "fun f 0 = 1 (* zero *)\n  | f _ = TODO\n(* next *)")
    act(box, "datatype r = Fail\nfun ‸f 0 = 1", title,
        'datatype r = Fail\nfun f 0 = 1\n  | f _ = raise General.Fail "not implemented"')
    for before, added in [("structure S = struct datatype t = A | B end open S datatype u = B", "S.B"),
                          ("datatype t = A | B datatype u = B", "_"), ("datatype t = A | B exception B", "_")]:
        act(box, before + "\nfun ‸f A = 1", title, f"{before}\nfun f A = 1\n  | f {added} = TODO")


def test_written_types_avoid_hidden_names(box: Sandbox) -> None:
    act(box, "open IntInf fun ‸f n = Int.+ (n, 1)", "Write the type of `f`",
        "open IntInf fun f (n : Int.int) : Int.int = Int.+ (n, 1)")
    hiding = "type string = int type unit = int type list = int type option = int type bool = int "
    act(box, hiding + 'val ‸x = (["a"], SOME (), true)', "Write the type of `x`",
        hiding + 'val x : String.string List.list * General.unit Option.option * Bool.bool = (["a"], SOME (), true)')
    act(box, "type int = string structure Int = struct end val ‸x = 1", "Write the type of `x`", None)
    act(box, "structure ‸A = struct type int = string val x = 1 end", "Write the signature of `A`",
        "signature A =\nsig\n  type int = string\n  val x : Int.int\nend\n\n"
        "structure A : A = struct type int = string val x = 1 end")
    act(box, "structure ‸A = struct local datatype t = T in val x = T end end", "Write the signature of `A`", None)
    act(box, "structure ‸A = struct open List end", "Write the signature of `A`", None)
    add_members(box, "exception E of int", "  type int = string\n", "  type int = string\n  exception E of Int.int\n")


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


def add_members(box: Sandbox, specs: str, body: str, wanted: str | None) -> None:
    start = f"structure B = struct datatype t = T end\nsignature S = sig {specs} end\nstructure A : "
    act(box, f"{start}‸S = struct\n{body}end", "Add the missing members",
        wanted and f"{start}S = struct\n{wanted}end")


def test_missing_polymorphic_values_are_values(box: Sandbox) -> None:
    add_members(box, "val e : 'a list val p : 'a option * int * ('a -> 'a)", "",
                "  val e = []\n  val p = (NONE, 0, (fn _ => TODO))\n")
    add_members(box, "type 'a t val e : 'a t", "", "  type 'a t = unit\n  val e = ()\n")
    tree = "  datatype 'a t = Node of 'a | Leaf\n"
    add_members(box, "type 'a t val e : 'a t", tree, tree + "  val e = Leaf\n")
    add_members(box, "val any : 'a", "", None)


def test_missing_members_come_before_their_uses(box: Sandbox) -> None:
    add_members(box, "type t datatype d = D of t | E val f : d -> int val g : d -> int val z : int",
                "  val y = 1\n  (* Gives it. *)\n  fun g (x : d) = f x\n",
                "  val y = 1\n  type t = unit\n  datatype d = D of t | E\n  fun f _ = TODO\n"
                "  (* Gives it. *)\n  fun g (x : d) = f x\n  val z = TODO\n")


def test_missing_types_meet_their_constraints(box: Sandbox) -> None:
    add_members(box, "type t type u sharing type t = u", "  type u = int\n", "  type u = int\n  type t = int\n")
    inner = "  structure I = B\n"
    add_members(box, "type t structure I : sig type t end sharing type t = I.t", inner, inner + "  type t = I.t\n")
    add_members(box, "type t datatype d = D sharing type t = d", "", "  datatype d = D\n  type t = d\n")
    add_members(box, "include sig type t end where type t = B.t", "", "  type t = B.t\n")
    add_members(box, "datatype t = datatype B.t", "", "  datatype t = datatype B.t\n")


def test_a_missing_type_is_what_the_values_show(box: Sandbox) -> None:
    body = "  fun next n = [n + 1]\n"
    add_members(box, "type t val next : t -> t list", body, body + "  type t = int\n")


def test_members_of_a_signature_without_a_name(box: Sandbox) -> None:
    start = "functor F (X : sig type t end) : ‸sig type t = X.t type u end = struct"
    act(box, start + " end", "Add the missing members",
        start.replace("‸", "") + "\n  type t = X.t\n  type u = unit\nend")


def test_members_missing_from_a_substructure(box: Sandbox) -> None:
    add_members(box, "type t structure I : sig val x : int exception E of t end",
                "  structure I = struct\n    val x = 1\n  end\n",
                "  type t = unit\n  structure I = struct\n    val x = 1\n    exception E of t\n  end\n")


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
