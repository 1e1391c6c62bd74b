"""The language server finds a file's project, and keeps its diagnostics true through every change."""

import os
import random

from harness.command_line import Sandbox
from harness.editor import Editor, editing, same

BASIS = "$(SML_LIB)/basis/basis.mlb\n"
PAIR = {"p.mlb": BASIS + "src/a.sml src/b.sml", "src/a.sml": "structure A = struct val x = 1 end\n",
        "src/b.sml": "val y = A.x + 1\n"}


def test_an_error_has_its_place_and_related_places(box: Sandbox) -> None:
    with editing(box, {"a.sml": 'val a = if true then 1\n  else "two"\n'}) as editor:
        [error] = editor.await_diagnostics("a.sml")
        same((error["code"], error["severity"]), ("type-mismatch", 1))
        same(editor.excerpt("a.sml", error["range"]), '"two"')
        same(editor.places([each["location"] for each in error["relatedInformation"]]), ["a.sml:1 1"])
        editor.replace("a.sml", '"two"', "2")
        same(editor.await_diagnostics("a.sml"), [])


def test_a_syntax_error_hides_no_type_error(box: Sandbox) -> None:
    with editing(box, {"a.sml": "val a = (1 +\nval b = 1 + true\n"}) as editor:
        same(sorted(problem.split()[1] for problem in editor.problems()), ["syntax", "type-mismatch"])


def test_unused_names_are_faded(box: Sandbox) -> None:
    with editing(box, {"a.sml": "fun f x = let val spare = 1 in x end\n"}) as editor:
        [remark] = editor.await_diagnostics("a.sml")
        same((editor.excerpt("a.sml", remark["range"]), remark["severity"], remark["tags"]), ("spare", 4, [1]))


def test_unsaved_text_reaches_later_files(box: Sandbox) -> None:
    with editing(box, PAIR, "src/a.sml") as editor:
        same(editor.problems(), [])
        editor.replace("src/a.sml", "1", "true")
        while not editor.shown.get("src/b.sml"):  # It comes without a request.
            editor.receive()
        same(editor.problems(), ["src/b.sml:1 type-mismatch"])
        editor.open("src/b.sml")
        editor.close("src/a.sml")
        same(editor.problems(), [])
        editor.replace("src/b.sml", "A.x", "A.y")
        same(editor.problems(), ["src/b.sml:1 unbound"])
        editor.close("src/b.sml")
        same(editor.problems(), [])


def test_changes_on_disk(box: Sandbox) -> None:
    with editing(box, PAIR) as editor:
        same(editor.problems(), [])
        box.write("src/a.sml", "structure A = struct val x = true end\n")
        editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": editor.uri("src/a.sml"), "type": 2}])
        same(editor.problems(), ["src/b.sml:1 type-mismatch"])
        (box.folder / "src/a.sml").unlink()  # The server looks for itself, too.
        while not editor.shown.get("p.mlb"):
            editor.receive()
        same(editor.problems(), ["p.mlb:2 bad-path", "src/b.sml:1 bad-path"])


def test_a_file_joins_a_project_as_that_is_edited(box: Sandbox) -> None:
    with editing(box, {**PAIR, "src/c.sml": "val z = y\n"}, "p.mlb", "src/c.sml") as editor:
        same(editor.problems(), ["src/c.sml:1 unbound"])
        editor.replace("p.mlb", "src/b.sml", "src/b.sml src/c.sml")
        same(editor.problems(), [])
        editor.replace("p.mlb", "src/a.sml", "local")
        same(editor.problems(), ["p.mlb:2 syntax", "src/c.sml:1 unbound"])


def test_the_largest_project_is_chosen_unless_a_setting_says(box: Sandbox) -> None:
    files = {"small.mlb": BASIS + "src/b.sml", **PAIR}
    with editing(box, files) as editor:
        same(editor.problems(), [])
        editor.notify("workspace/didChangeConfiguration", settings={"simile": {"projects": ["small.mlb"]}})
        same(editor.problems(), ["src/b.sml:1 unbound"])


def test_a_project_in_another_folder(box: Sandbox) -> None:
    files = {"build/p.mlb": BASIS + "../a.sml ../b.sml", "a.sml": "val x = 1", "b.sml": "val y = x"}
    with editing(box, files) as editor:
        same(editor.problems(), [])


def test_settings(box: Sandbox) -> None:
    files = {"p.mlb": BASIS + "$(EXTRA)/a.sml $(SML_LIB)/b.sml c.sml", "extra/a.sml": "val x = 1",
             "libs/b.sml": "val y = 2", "c.sml": "do print (Int.toString (x + y))"}
    settings = {"pathVariables": {"EXTRA": "./extra"}, "libraryFolders": ["libs"],
                "annotations": ["allowDoDecls true"]}
    with editing(box, files, settings=settings) as editor:
        same(editor.problems(), [])
        editor.notify("workspace/didChangeConfiguration", settings={**settings, "pathVariables": 3})
        same(editor.problems(), ["c.sml:1 path-variable", "p.mlb:2 path-variable"])
        same([each["params"]["message"] for each in editor.told],
             ["Simile: the setting `pathVariables` must be a table of strings"])


def test_the_setting_of_default_types(box: Sandbox) -> None:
    with editing(box, {"a.sml": "val n : int = 1 : Int32.int"}, settings={"defaultTypes": ["int32"]}) as editor:
        same(editor.problems(), [])
        editor.notify("workspace/didChangeConfiguration", settings={"defaultTypes": ["int7"]})
        same(editor.problems(), ["a.sml:1 type-mismatch"])
        same([each["params"]["message"] for each in editor.told],
             ["Simile: `int7` cannot be a default type; choose int32, int64, intinf, word32 or word64"])


def test_cm_files_are_ordered_again(box: Sandbox) -> None:
    files = {"s.cm": "Library structure B is $/basis.cm a.sml b.sml spare.sml",
             "spare.sml": "structure Spare = struct val s = 3 end",
             "b.sml": "structure B = struct val y = A.x end", "a.sml": "structure A = struct val x = 1 end"}
    with editing(box, files) as editor:
        same(editor.problems(), [])
        editor.replace("a.sml", "1", "Spare.s")
        same(editor.places(editor.ask("definition", "a.sml", "Spare.‸s")), ["spare.sml:1 s"])
        editor.replace("a.sml", "Spare.s", "B.y")
        assert any("import-cycle" in problem for problem in editor.problems())
        editor.replace("a.sml", "B.y", "2")
        same(editor.problems(), [])


def test_errors_in_generated_code_are_in_the_specification(box: Sandbox) -> None:
    lexer = "type lexresult = int\nfun eof () = 0\n%%\n%%\n[0-9] => (missing);\n"
    with editing(box, {"p.mlb": BASIS + "n.lex.sml", "n.lex": lexer}) as editor:
        same(editor.problems(), ["n.lex:5 unbound"])
        editor.replace("n.lex", "missing", "1")
        same(editor.problems(), [])


def test_use(box: Sandbox) -> None:
    files = {"main.sml": 'use "a.sml";\nuse "b.sml";\nval z = y + 1;\n', "a.sml": "val x = 1;",
             "b.sml": "val y = x;"}
    with editing(box, files, "main.sml", "b.sml") as editor:
        same(editor.problems(), [])
        editor.replace("b.sml", "x", "(x, x)")
        same(editor.problems(), ["main.sml:3 type-mismatch"])
        editor.replace("main.sml", 'use "b.sml";', "val y = 1;")
        same(editor.problems(), ["b.sml:1 unbound"])


def test_what_is_loaded_at_run_time_is_not_called_unbound(box: Sandbox) -> None:
    with editing(box, {"a.sml": 'val _ = CM.make "s.cm";\nval x = Loaded.x;\n'}) as editor:
        same(editor.problems(), [])


def test_a_pipe_is_not_read(box: Sandbox) -> None:
    os.mkfifo(box.folder / "pipe.sml")
    with editing(box, {"a.sml": 'use "pipe.sml";\n'}) as editor:
        same(editor.problems(), ["a.sml:1 bad-path"])


def test_an_edit_undoes_what_it_decided_in_an_earlier_file(box: Sandbox) -> None:
    files = {"p.mlb": BASIS + "a.sml b.sml", "a.sml": "val r = ref []", "b.sml": "val () = r := [1]"}
    with editing(box, files) as editor:
        same(editor.problems(), [])
        editor.replace("b.sml", "1", "true")
        same(editor.problems(), [])
        editor.replace("b.sml", "r := [true]", "()")
        same(editor.problems(), ["a.sml:1 value-restriction"])
        editor.replace("b.sml", "= ()", "= r := [1.0]")
        same(editor.problems(), [])


def test_any_edits_end_as_a_fresh_start_would(box: Sandbox) -> None:
    versions = {
        "a.sml": ["signature S = sig type t val x : t end", "signature S = sig val x : int end", "signature S ="],
        "b.sml": ["structure A :> S = struct type t = int val x = 1 end", "structure A = struct val x = ref [] end",
                  "structure A : S = struct type t = bool val x = true end", ""],
        "c.sml": ["val y = A.x + 1", "val y = not A.x", "val y = A.x := [1]", "fun y 0 = A.x"],
        "d.sml": ["val z : int = y", "val z = y 1", "val z = A.x := [true]"]}
    box.write("p.mlb", BASIS + "local a.sml b.sml in structure A end c.sml d.sml")
    chance = random.Random(1)
    with editing(box, {name: texts[0] for name, texts in versions.items()}, *versions) as editor:
        for _ in range(25):
            for name in chance.sample(list(versions), 2):
                editor.splice(name, 0, len(editor.texts[name]), chance.choice(versions[name]))
                editor.await_diagnostics(name)
            with Editor(box.executable, box.folder) as fresh:
                fresh.initialize()
                for name, text in editor.texts.items():
                    fresh.open(name, text)
                same(editor.problems(), fresh.problems())


def test_memory_stays_level(box: Sandbox) -> None:
    text = "".join(f"fun f{n} (x, y) = map (fn z => (x + z, y)) [{n}]\n" for n in range(200))
    with editing(box, {"a.sml": text}) as editor:
        sizes = []
        for count in range(300):
            editor.splice("a.sml", 0, count % 2, "" if count % 2 else " ")
            same(editor.await_diagnostics("a.sml"), [])
            sizes.append(editor.resident_megabytes())
        assert "ASAN_OPTIONS" in os.environ or max(sizes[200:]) <= 1.25 * max(sizes[:100]), sizes
