"""What the language server says about a program."""

from harness.command_line import Sandbox
from harness.editor import Editor, Json, edited, editing, offset_in, same

STACK = """\
signature STACK =
sig
  type 'a t
  (* Puts <x> on top of `s`. *)
  val push : 'a * 'a t -> 'a t
  val empty : 'a t
end

structure Stack :> STACK =
struct
  type 'a t = 'a list
  fun push (x, s) = x :: s
  val empty = []
end
"""
MAIN = """\
type point = {x : int, y : int}
datatype shape = Dot of point | Blank
(* Moves it right. *)
fun shift ({x, y} : point) by : point = {x = x + by, y = y}
val shapes = Stack.push (Dot (shift {x = 1, y = 2} 3), Stack.empty)
fun size Blank = 0
  | size (Dot p) = #x p
val sizes = List.map size [Blank]
"""
FILES = {"p.mlb": "$(SML_LIB)/basis/basis.mlb stack.sml main.sml", "stack.sml": STACK, "main.sml": MAIN}


def hover(editor: Editor, near: str) -> str:
    return str(editor.ask("hover", "main.sml", near)["contents"]["value"].replace("```sml\n", "").replace("\n```", ""))


def test_hover(box: Sandbox) -> None:
    with editing(box, FILES) as editor:
        same(hover(editor, "(sh‸ift {"), "val shift : point -> int -> point\n\nMoves it right.")
        same(hover(editor, "Stack.‸push"),
             "val push : 'a * 'a Stack.t -> 'a Stack.t\n\nHere it has the type\n"
             "shape * shape Stack.t -> shape Stack.t\n\nPuts \\<x\\> on top of `s`.")
        same(hover(editor, "datatype ‸shape"), "datatype shape = Dot of point | Blank")
        same(hover(editor, ": ‸point)"), "type point = {x : int, y : int}")
        same(hover(editor, "(‸Dot p"), "Dot : point -> shape")
        same(hover(editor, "#‸x"), "x : int")
        same(hover(editor, "‸[Blank]"), "shape list")
        assert hover(editor, "‸Stack.push").startswith("structure Stack : sig\n")
        code, here, comment = hover(editor, "List.‸map").split("\n\n")
        same(code, "val map : ('a -> 'b) -> 'a list -> 'b list")
        assert here.endswith("(shape -> int) -> shape list -> int list") and comment.endswith(".")
        same(editor.ask("hover", "main.sml", "Moves ‸it"), None)


def test_jumps(box: Sandbox) -> None:
    with editing(box, FILES, "main.sml", "stack.sml") as editor:
        for feature, name, near, wanted in [
                ("definition", "main.sml", "Stack.‸push", ["stack.sml:12 push"]),
                ("definition", "main.sml", "‸Stack.push", ["stack.sml:9 Stack"]),
                ("definition", "main.sml", "| ‸size", ["main.sml:6 size"]),
                ("definition", "main.sml", "#‸x", ["main.sml:1 x"]),
                ("definition", "stack.sml", ":> ‸STACK", ["stack.sml:1 STACK"]),
                ("definition", "stack.sml", "fun ‸push", ["stack.sml:5 push"]),
                ("definition", "stack.sml", "= ‸'a list", ["stack.sml:11 'a"]),
                ("declaration", "main.sml", "Stack.‸empty", ["stack.sml:6 empty"]),
                ("implementation", "stack.sml", "type 'a ‸t", ["stack.sml:11 t"]),
                ("typeDefinition", "main.sml", "#x ‸p", ["main.sml:1 point"]),
                ("typeDefinition", "main.sml", "val ‸shapes", ["stack.sml:3 t", "main.sml:2 shape"])]:
            same(editor.places(editor.ask(feature, name, near)), wanted)


def test_definition_in_the_library(box: Sandbox) -> None:
    with editing(box, FILES) as editor:
        [place] = editor.ask("definition", "main.sml", "‸List.map")
        name = editor.name_of(place["uri"])
        same(editor.excerpt(name, place["range"]), "List")
        editor.open(name)
        same(editor.problems(), [])
        assert "val partition" in editor.ask("hover", name, "fun ‸partition")["contents"]["value"]


def test_definition_of_a_path(box: Sandbox) -> None:
    files = {"src/a.sml": "structure A = struct end", "lib.mlb": "src/a.sml", "g.cm": "Group is src/a.sml",
             "p.mlb": 'lib.mlb local "lib.mlb" in src/a.sml end', "p.cm": "Library structure A is g.cm"}
    with editing(box, files, "p.mlb", "p.cm", "g.cm") as editor:
        for name, near, wanted in [("p.mlb", "li‸b.mlb", "lib.mlb"), ("p.mlb", '"li‸b.mlb', "lib.mlb"),
                                   ("p.mlb", "‸src", "src/a.sml"), ("p.cm", "g.‸cm", "g.cm"),
                                   ("g.cm", "a.‸sml", "src/a.sml")]:
            same(editor.places(editor.ask("definition", name, near)), [f"{wanted}:1 "])
        same(editor.ask("definition", "p.mlb", "lo‸cal"), None)


def test_references_and_highlights(box: Sandbox) -> None:
    with editing(box, FILES, "stack.sml", "main.sml") as editor:
        same(editor.places(editor.ask("references", "stack.sml", "val ‸push", context={"includeDeclaration": True})),
             ["stack.sml:5 push", "stack.sml:12 push", "main.sml:5 push"])
        same(editor.places(editor.ask("references", "main.sml", "| ‸Blank", context={"includeDeclaration": False})),
             ["main.sml:6 Blank", "main.sml:8 Blank"])
        marks = editor.ask("documentHighlight", "main.sml", "map ‸size")
        same([(mark["range"]["start"]["line"] + 1, mark["kind"]) for mark in marks], [(6, 3), (7, 3), (8, 2)])


def offered(editor: Editor, line: str) -> dict[str, Json]:
    """The completions in a line that is being added to MAIN."""
    editor.splice("main.sml", len(MAIN), len(editor.texts["main.sml"]), line.replace("‸", ""))
    found = editor.ask_at("completion", "main.sml", len(MAIN) + line.index("‸"))
    return {item["label"]: item for item in found["items"]}


def test_completion(box: Sandbox) -> None:
    with editing(box, FILES) as editor:
        same(list(offered(editor, "val a = Stack.‸")), ["push", "empty"])
        for line in ["val a : Stack.‸", "val a : int Stack.‸ = 1", "type u = int * Stack.‸",
                     "fun f (x : Stack.‸) = x", "signature S = sig val x : Stack.‸ end"]:
            same((line, list(offered(editor, line))), (line, ["t"]))
        same(list(offered(editor, "open OS.‸")), ["FileSys", "IO", "Path", "Process"])
        push = offered(editor, "val a = (1, Stack.pu‸")["push"]
        same(push["detail"], "'a * 'a Stack.t -> 'a Stack.t")
        same(edited(editor.text("main.sml"), [push["textEdit"]]), MAIN + "val a = (1, Stack.push")
        same(editor.request("completionItem/resolve", **push)["documentation"], "Puts <x> on top of `s`.")
        same(list(offered(editor, "fun f shovel = let val shed = 1 in sh‸ end")),
             ["shed", "shovel", "shapes", "shift", "sharing"])
        same(list(offered(editor, "val a = ((fn shovel => shovel) sho‸)")), [])
        same(list(offered(editor, "val a : shap‸")), ["shape"])
        same(offered(editor, "val a = expl‸")["explode"]["detail"], "string -> char list")
        assert "width" in offered(editor, "fun f width = ‸")
        assert "TextIO" in offered(editor, "val a = Tex‸")
        same(list(offered(editor, "val a = #‸")), ["x", "y"])
        same(offered(editor, '(* sh‸ *) val a = "sh"'), {})


def test_signature_help(box: Sandbox) -> None:
    with editing(box, FILES) as editor:
        for line, wanted in [("val a = Stack.push (", "'a"), ("val a = Stack.push (size Blank, ", "'a Stack.t"),
                             ("val a = Stack.push (size ", "shape"), ("val a = 1 + shift {x = 1, y = 2} ", "int"),
                             ("val a = foldl (fn (a, b) => a", "('a * 'b -> 'b)"), ("val a = 1 + ", None)]:
            editor.splice("main.sml", len(MAIN), len(editor.texts["main.sml"]), line)
            found = editor.ask_at("signatureHelp", "main.sml", len(MAIN + line))
            signature = found and found["signatures"][0]
            same(found and signature["label"][slice(*signature["parameters"][found["activeParameter"]]["label"])],
                 wanted)


def test_inlay_types(box: Sandbox) -> None:
    text = "datatype t = T\nfun pair (x, y : int) z = let val (a, _) = (x, T) in (a, z) end\nval t = T\n"
    with editing(box, {"a.sml": text}) as editor:
        for hint in reversed(editor.ask("inlayHint", "a.sml", range=editor.whole("a.sml"))):
            at = offset_in(text, hint["position"])
            text = f"{text[:at]}«{hint['label']}»{text[at:]}"
        same(text, "datatype t = T\nfun pair (x«: 'a», y : int) z«: 'b»«-> 'a * 'b» = "
                   "let val (a«: 'a», _) = (x, T) in (a, z) end\nval t«: t» = T\n")


def outline(symbols: list[Json]) -> str:
    return " ".join(each["name"] + (f"({outline(each['children'])})" if each["children"] else "") for each in symbols)


def test_symbols(box: Sandbox) -> None:
    with editing(box, FILES, "stack.sml", "main.sml") as editor:
        same(outline(editor.ask("documentSymbol", "stack.sml")), "STACK(t push empty) Stack(t push empty)")
        symbols = editor.ask("documentSymbol", "main.sml")
        same(outline(symbols), "point shape(Dot Blank) shift shapes size sizes")
        same(editor.excerpt("main.sml", symbols[4]["range"]), "fun size Blank = 0\n  | size (Dot p) = #x p")
        found = editor.request("workspace/symbol", query="PSh")
        same([each["containerName"] for each in found], ["STACK", "Stack"])
        same(editor.places([each["location"] for each in found]), ["stack.sml:5 push", "stack.sml:12 push"])


def test_a_plain_client_gets_plain_answers(box: Sandbox) -> None:
    with Editor(box.executable, box.folder) as editor:
        editor.initialize(capabilities={})
        editor.open("a.sml", "structure A = struct val x = 1 end")
        same(editor.ask("hover", "a.sml", "‸x")["contents"], {"kind": "plaintext", "value": "val x : int"})
        same([(each["name"], each["containerName"]) for each in editor.ask("documentSymbol", "a.sml")],
             [("A", ""), ("x", "A")])


def test_folding(box: Sandbox) -> None:
    with editing(box, {"a.sml": STACK + "(* two\n   lines *)\n"}) as editor:
        same([(fold["startLine"] + 1, fold["endLine"] + 1, fold.get("kind"))
              for fold in editor.ask("foldingRange", "a.sml")],
             [(1, 6, None), (2, 6, None), (9, 13, None), (10, 13, None), (15, 16, "comment")])


def test_semantic_tokens(box: Sandbox) -> None:
    lines = ["datatype 'a t = A of {x : 'a}", "fun f (A {x}) = List.hd x"]
    with Editor(box.executable, box.folder) as editor:
        legend = editor.initialize()["capabilities"]["semanticTokensProvider"]["legend"]
        editor.open("a.sml", "\n".join(lines))
        numbers = editor.request("textDocument/semanticTokens/full", textDocument={"uri": editor.uri("a.sml")})["data"]
        tokens, line, column = [], 0, 0
        for down, across, length, kind, modifiers in zip(*[iter(numbers)] * 5):
            line, column = line + down, across + (0 if down else column)
            tokens.append(f"{lines[line][column:column + length]} {legend['tokenTypes'][kind]} {modifiers}")
        same(tokens, ["'a typeParameter 1", "t type 1", "A enumMember 1", "x property 0", "'a typeParameter 0",
                      "f function 1", "A enumMember 0", "x variable 1", "List namespace 2", "hd function 2",
                      "x variable 0"])
        first_line = {"start": {"line": 0, "character": 0}, "end": {"line": 1, "character": 0}}
        same(editor.ask("semanticTokens/range", "a.sml", range=first_line)["data"], numbers[:25])


def test_formatting(box: Sandbox) -> None:
    files = {"p.mlb": "local   a.sml in end\n", "a.sml": "val a = 1\r\nval   b=[1,2]\r\nval c = 3\r\n"}
    with editing(box, files, *files) as editor:
        [edit] = editor.ask("formatting", "a.sml")
        same((editor.excerpt("a.sml", edit["range"]), edit["newText"]), ("val   b=[1,2]\r\n", "val b = [1, 2]\r\n"))
        same(edited(files["p.mlb"], editor.ask("formatting", "p.mlb")), box.simile(
            "fmt", "--stdin-name=p.mlb", stdin=files["p.mlb"]).output)
        editor.replace("a.sml", "3", "(")
        same(editor.ask("formatting", "a.sml"), [])


def test_a_cm_file_is_not_formatted(box: Sandbox) -> None:
    files = {"p.cm": "Group is\n  $/basis.cm\n  a.sml\n", "a.sml": "structure A = struct end\n"}
    with editing(box, files, *files) as editor:
        same(editor.ask("formatting", "p.cm"), [])
