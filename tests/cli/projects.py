"""What ML Basis files take from outside: paths, variables, libraries and MLton's options."""

from collections.abc import Callable

from harness.command_line import Sandbox, expect, expect_mention

BASIS = "$(SML_LIB)/basis/basis.mlb\n"


def write_library(box: Sandbox, folder: str, answer: int) -> None:
    box.write(f"{folder}/answer/answer.mlb", f"local {BASIS} answer.sml in structure Answer end")
    box.write(f"{folder}/answer/answer.sml", f"structure Answer = struct val text = Int.toString {answer} end")


def write_client(box: Sandbox, variable: str) -> None:
    box.write("app/main.mlb", f"{BASIS} $({variable})/answer/answer.mlb main.sml")
    box.write("app/main.sml", "val () = print Answer.text")


def test_path_variables(box: Sandbox) -> None:
    write_library(box, "vendor", 42)
    write_client(box, "VENDOR")
    for value in (str(box.folder / "vendor"), "vendor", "../vendor", "$(UP)/vendor"):
        expect(box.simile("run", "--path-var", f"VENDOR={value}", "--path-var=UP=..", "app/main.mlb"), "42")
    expect_mention(box.simile("check", "app/main.mlb"), "app/main.mlb:2:2: error:", "--path-var VENDOR=DIR")
    expect_mention(box.simile("check", "--path-var", "VENDOR=$(VENDOR)", "app/main.mlb"), "refers to itself")


def test_bundled_library(box: Sandbox) -> None:
    basis, util = "$(SML_LIB)/basis/basis.mlb", "$(SML_LIB)/smlnj-lib/Util/smlnj-lib.mlb"
    box.write("own.sml", 'structure ListFormat = struct fun listToString _ _ = "own" end')
    box.write("use.sml", "structure Use = struct val () = print (ListFormat.listToString Int.toString [1]) end")
    for folder in ["given", "prefix/lib/mlton/sml"]:
        box.write(f"{folder}/smlnj-lib/Util/smlnj-lib.mlb", f"{basis} {box.folder}/own.sml")
    box.write("prefix/bin/mlton", "")
    installed = {"PATH": str(box.folder / "prefix/bin")}
    for name, text, printed in [
            ("plain.mlb", f"{basis} {util} use.sml", "[1]"),
            ("own_last.mlb", f"{basis} {util} own.sml use.sml", "own"),
            ("own_first.mlb", f"{basis} own.sml {util} use.sml", "[1]"),
            ("basis_last.mlb", f"{basis} own.sml {basis} $(SML_LIB)/basis/default.mlb use.sml", "own"),
            ("plain.cm", "Group is $/basis.cm $/smlnj-lib.cm use.sml", "[1]"),
            ("own.cm", "Group is $/basis.cm use.sml own.sml $/smlnj-lib.cm", "own")]:
        box.write(name, text)
        expect(box.simile("run", name, env=installed), printed)
    for name in ["plain.mlb", "plain.cm"]:
        expect(box.simile("run", "--lib-dir", "given", name), "own")
    box.write("absent.mlb", "$(SML_LIB)/smlnj-lib/Absent/absent.mlb")
    expect_mention(box.simile("check", "absent.mlb"), "smlnj-lib/Absent/absent.mlb`")


def test_bundled_library_names(box: Sandbox) -> None:
    for folder, name, module in [
            ("Controls", "controls", "Controls"), ("HashCons", "hash-cons", "HashCons"), ("JSON", "json", "JSON"),
            ("PP", "pp", "TextIOPP"), ("RegExp", "regexp", "AwkSyntax"), ("SExp", "sexp", "SExp")]:
        box.write("a.mlb", f"local $(SML_LIB)/smlnj-lib/{folder}/{name}-lib.mlb in structure {module} end")
        box.write("a.cm", f"Library structure {module} is $/{name}-lib.cm")
        expect(box.simile("check", "a.mlb", "a.cm"), "")


def test_library_search_order(box: Sandbox) -> None:
    write_library(box, "given", 1)
    write_library(box, "environment", 2)
    write_library(box, "prefix/lib/mlton/sml", 3)
    box.write("prefix/bin/mlton", "")
    write_client(box, "SML_LIB")
    installed = {"PATH": str(box.folder / "prefix/bin")}
    both = {**installed, "SIMILE_LIB_PATH": "nowhere:environment"}
    expect(box.simile("run", "--lib-dir", "given", "app/main.mlb", env=both), "1")
    expect(box.simile("run", "app/main.mlb", env=both), "2")
    expect(box.simile("run", "app/main.mlb", env=installed), "3")
    expect_mention(box.simile("run", "app/main.mlb"), "cannot find the library `answer`", "--lib-dir")


def test_source_files_may_follow_a_project(box: Sandbox) -> None:
    write_library(box, "vendor", 42)
    box.write("main.sml", "val () = print Answer.text")
    expect(box.simile("run", "vendor/answer/answer.mlb", "main.sml"), "42")


def test_a_file_is_imported_once_however_it_is_named(box: Sandbox) -> None:
    box.write("lib/once.mlb", BASIS + "once.sml")
    box.write("lib/once.sml", 'val () = print "once"')
    (box.folder / "link").symlink_to("lib")
    box.write("main.mlb", "lib/once.mlb ./lib/../lib/once.mlb link/once.mlb")
    expect(box.simile("run", "main.mlb"), "once")


def test_files_however_they_were_saved(box: Sandbox) -> None:
    project = f'(* café *)\n{BASIS}local\n\t"my source.sml"\nin structure Greeting end\nmain.sml\n'
    source = 'structure Greeting = struct\n\tval text = "caf\\\n  \\é"\nend\n'
    ways: list[tuple[str, Callable[[str], str]]] = [
        ("clean", lambda text: text),
        ("crlf", lambda text: text.replace("\n", "\r\n")),
        ("byte-order mark", lambda text: "\ufeff" + text),
        ("no last newline", lambda text: text.rstrip()),
        ("Données d'été (1)", lambda text: text),
    ]
    for folder, save in ways:
        box.write(f"{folder}/main.mlb", save(project))
        box.write(f"{folder}/my source.sml", save(source))
        box.write(f"{folder}/main.sml", save("val () = print (Greeting.text ^ Real.toString 1.5)\n"))
        for locale in ("C", "C.UTF-8", "de_DE.ISO-8859-1"):
            expect(box.simile("run", f"{folder}/main.mlb", env={"LC_ALL": locale}), "café1.5")


def test_nesting_past_the_limit_is_refused(box: Sandbox) -> None:
    box.write("deep.mlb", "local\n" * 9_000 + "in end\n" * 9_000)
    expect(box.simile("check", "deep.mlb"))
    box.write("deep.mlb", "local\n" * 1_000_000)
    expect_mention(box.simile("check", "deep.mlb"), "nested more than 10000 deep")


def test_mlton_path_maps_and_stops(box: Sandbox) -> None:
    write_library(box, "my vendor", 42)
    write_client(box, "VENDOR")
    box.write("map", "\ufeffUP ..\r\n\r\nVENDOR $(UP)/my vendor\r\n")
    expect(box.simile("mlton", "-mlb-path-map", "map", "-stop", "f", "app/main.mlb"),
           "app/main.mlb\nmy vendor/answer/answer.mlb\nmy vendor/answer/answer.sml\napp/main.sml\n")
    expect(box.simile("mlton", "-mlb-path-var", "VENDOR ../my vendor", "-stop", "tc", "app/main.mlb"))
    assert not (box.folder / "app/main").exists()


def test_the_last_open_supplies_an_addition_to_functors_and_later_files(box: Sandbox) -> None:
    for first, last in [("Vector", "Array"), ("Array", "Vector")]:
        use = f'val () = List.app print (toList ({last}.fromList ["{last} "]))'
        box.write("a.sml", f"open {last} {first} {last} functor F () = struct {use} end structure A = F ()")
        box.write("b.sml", use)
        box.write("first.sml", f"open {first}")
        box.write("last.sml", f"open {last}")
        expect(box.simile("run", "a.sml", "b.sml"), f"{last} {last} ")
        expect(box.simile("run", "last.sml", "first.sml", "last.sml", "b.sml"), f"{last} ")


def test_mlton_shows_its_path_map(box: Sandbox) -> None:
    write_library(box, "libraries", 1)
    folder = str(box.folder / "libraries")
    outcome = box.simile("mlton", "-mlb-path-var", "A a", "-show", "path-map", env={"SIMILE_LIB_PATH": folder})
    expect_mention(outcome, "A a\n", f"\nSML_LIB {folder}\n", status=0)
