"""Programs that bring their own C."""

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import Outcome

C_SOURCE = "long triple(long x) { return 3 * x; }\n"
PROGRAM = """val triple = _import "triple" : Int64.int -> Int64.int;
val () = print (Int64.toString (triple 14))
"""


def prepare(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    box.write("c code/triple.c", C_SOURCE)
    expect(box.run("cc", "-c", "-fPIC", "c code/triple.c"))
    expect(box.run("cc", "-shared", "triple.o", "-o", "c code/libtriple.so"))
    expect(box.run("ar", "rc", "libarchive.a", "triple.o"))


def test_unresolved_import_is_a_located_error(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print "too early"\n' + PROGRAM)
    for command in ("run", "build"):
        outcome = box.simile(command, "a.sml")
        expect_mention(outcome, "cannot find the C function `triple`", "--link")
        assert outcome.output.startswith("a.sml:2:14: error:")
    assert not (box.folder / "a").exists()


def test_run_loads_shared_libraries(box: Sandbox) -> None:
    prepare(box)
    expect(box.simile("run", "--link", "c code/libtriple.so", "a.sml"), "42")
    expect(box.simile("run", "-L", "c code", "-ltriple", "-lm", "a.sml"), "42")
    expect_mention(box.simile("run", "-lmissing", "a.sml"), "cannot load libmissing.so")
    expect_mention(box.simile("run", "--link", "triple.o", "a.sml"), "use `build` for `triple.o`")


def test_build_links_every_kind_of_file(box: Sandbox) -> None:
    prepare(box)
    for flags in (["--link", "c code/triple.c"], ["--link", "triple.o"], ["--link", "libarchive.a"],
                  ["--link", "c code/libtriple.so"], ["-Lc code", "-ltriple"], ["-L.", "-larchive"]):
        expect(box.simile("build", *flags, "a.sml"))
        expect(box.run("env", "--chdir=/", str(box.folder / "a")), "42")
        (box.folder / "a").unlink()


def test_build_fails_if_the_c_lacks_an_import(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    box.write("other.c", "int other;\n")
    expect_mention(box.simile("build", "--link", "other.c", "a.sml"),
                   "a.sml:1:14: error: cannot find the C function `triple`", "`cc` could not link")
    expect_mention(box.simile("build", "--link", "other.c", "a.sml", env={"PATH": ""}), "cannot run `cc`")
    assert not (box.folder / "a").exists()


def test_mlton_takes_c_files_and_options(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    box.write("triple.c", C_SOURCE.replace("3", "FACTOR"))
    expect(box.simile("mlton", "-default-ann", "allowFFI true", "-cc-opt", "-O1 -DFACTOR=3",
                      "-target-cc-opt", "darwin", "-DFACTOR=4", "-link-opt", "-lm", "a.sml", "triple.c"))
    expect(box.run("./a"), "42")


def test_the_vm_passes_narrow_and_real_arguments_on_the_stack(box: Sandbox) -> None:
    box.write("sum.c", "double sum(float x, int a, int b, int c, int d, int e, int f, int g, int h) {\n"
                       "  return x + a + b + c + d + e + f + g + h;\n}\n")
    expect(box.run("cc", "-shared", "-fPIC", "sum.c", "-o", "libsum.so"))
    box.write("a.sml", 'val sum = _import "sum" : Real32.real' + " * bool" * 7 + " * Int8.int -> real;\n"
                       "val () = print (Real.toString (sum (0.5" + ", true" * 7 + ", ~2)))\n")
    expect(box.simile("run", "--engine=vm", "--link", "libsum.so", "a.sml"), "5.5")
    expect(box.simile("build", "--engine=vm", "--link", "libsum.so", "a.sml"))
    expect(box.simile("run", "--link", "libsum.so", "a.smb"), "5.5")


def shared_library(box: Sandbox, name: str, source: str, *flags: str) -> None:
    box.write("library.c", source)
    (box.folder / name).parent.mkdir(exist_ok=True)
    expect(box.run("cc", "-shared", "-fPIC", "-fno-builtin", "library.c", "-o", name, *flags))


def build_and_run(box: Sandbox, *command: str) -> Outcome:
    """Runs the executable from another folder than the one where it was built."""
    built = box.simile(*command)
    return built if built.status != 0 else box.run("env", "--chdir=/", str(box.folder / "a"))


def everywhere(box: Sandbox, *flags: str) -> list[Outcome]:
    """Runs a.sml in each way that there is."""
    commands = [["run"], ["run", "--engine=vm"], ["step", "--quiet"]]
    return [*(box.simile(*command, *flags, "a.sml") for command in commands),
            build_and_run(box, "build", *flags, "a.sml")]


def call(name: str, argument: int = 0) -> str:
    return f'val () = print (Int32.toString ((_import "{name}" : Int32.int -> Int32.int;) {argument}) ^ " ")\n'


def read(name: str) -> str:
    return (f'val (get, _) = _symbol "{name}" : (unit -> Int32.int) * (Int32.int -> unit);\n'
            'val () = print (Int32.toString (get ()) ^ " ")\n')


# libedit has `history`, and the terminal library that it needs has `lines` and `tgetnum`.
CLASHING = """int lines = 42;
int history(int n) { return n + 1; }
int tgetnum(int n) { return history(n) + lines; }
"""


def test_the_users_names_never_mean_the_compilers_libraries(box: Sandbox) -> None:
    # With a shared libedit, only the program's imports are kept apart (docs/installing.md).
    has_shared_libedit = "libedit.so" in box.run("ldd", str(box.executable)).output
    shared_library(box, "libown.so",
                   CLASHING.replace("history(n) + lines", "n + 43") if has_shared_libedit else CLASHING)
    source = call("history", 1) + read("lines") + call("tgetnum", 2)
    box.write("a.sml", source)
    for outcome in everywhere(box, "--link", "libown.so"):
        expect(outcome, "2 42 45 ")
    for engine in ("native", "vm"):
        expect_mention(box.simile("repl", "--engine", engine, "--link", "libown.so", stdin=source + ";"),
                       "2 42 45 ", status=0)


def test_the_compilers_libraries_supply_nothing(box: Sandbox) -> None:
    for name in ("history", "tgetnum", "ffi_call", "SHA256Data", "strtonum"):
        box.write("a.sml", call(name))
        for outcome in everywhere(box):
            expect_mention(outcome, f"C function `{name}`")
        assert "unresolved-import" in box.simile("repl", stdin=call(name) + ";").output
    box.write("a.sml", call("simile_input_abandon"))
    expect_mention(box.simile("build", "a.sml"), "unresolved-import")


def test_a_missing_variable_stops_the_build(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print "too early"\n' + read("lines"))
    box.write("other.c", "int other;\n")
    for command in (["run"], ["run", "--engine=vm"], ["build"], ["build", "--link", "other.c"]):
        expect_mention(box.simile(*command, "a.sml"), "a.sml:2:16: error: cannot find the C symbol `lines`")
    assert not (box.folder / "a").exists()
    expect_mention(box.simile("repl", stdin=read("lines") + ";"), "cannot find the C symbol lines", status=0)


def test_the_users_libraries_come_before_the_c_library(box: Sandbox) -> None:
    shared_library(box, "libfirst.so", "int puts(const char *);\nint first(void) { return puts(0); }\n")
    shared_library(box, "libsecond.so", "int ffs(int n) { return 77; }\n")
    box.write("a.sml", call("ffs", 1) + call("abs", 3))
    for outcome in everywhere(box, "-L.", "-lfirst", "-lsecond"):
        expect(outcome, "77 3 ")


def test_variables_of_the_c_library_are_the_live_ones(box: Sandbox) -> None:
    shared_library(box, "libany.so", "int puts(const char *);\nint any(void) { return puts(0); }\n")
    box.write("a.sml", 'val (get, _) = _symbol "environ" : (unit -> Word64.word) * (Word64.word -> unit);\n'
                       "val () = print (Bool.toString (get () <> 0w0))\n")
    for outcome in everywhere(box) + everywhere(box, "--link", "libany.so"):
        expect(outcome, "true")


def test_hidden_names_and_variables_in_archives(box: Sandbox) -> None:
    members = {"lines": "int lines = 42;", "twice": "int twice(int n) { return 2 * n; }",
               "ffs": "int ffs(int n) { return 77; }"}
    for name, source in members.items():
        box.write(f"{name}.c", source + "\n")
        expect(box.run("cc", "-c", "-fvisibility=hidden", "-fno-builtin", f"{name}.c"))
        expect(box.run("ar", "rc", "own.a", f"{name}.o"))
    box.write("import.sml", read("lines") + call("twice", 4).replace('" :', '" private :') + call("ffs"))
    expect(box.simile("build", "-S", "import.sml", "-o", "a.s"))
    expect(box.run("as", "a.s", "-o", "a.o"))
    for program in ("import.sml", "a.s", "a.o"):
        expect(build_and_run(box, "build", program, "--link", "own.a", "-o", "a"), "42 8 77 ")
    expect_mention(box.simile("build", "a.s"), "undefined reference to `twice'")


def test_the_address_of_the_programs_own_export(box: Sandbox) -> None:
    box.write("a.sml", """val () = (_export "next" : (int -> int) -> unit;) (fn n => n + 1)
val next = (_import * : MLton.Pointer.t -> int -> int;) (_address "next" : MLton.Pointer.t;)
val () = print (Int.toString (next 41))""")
    expect(box.simile("run", "a.sml"), "42")
    expect(build_and_run(box, "build", "a.sml"), "42")


def test_linker_scripts_and_libraries_that_need_later_ones(box: Sandbox) -> None:
    shared_library(box, "c code/libone.so.1", "extern int base;\nint plus(int n) { return base + n; }\n")
    shared_library(box, "c code/libtwo.so", "int base = 40;\n")
    box.write("c code/libscript.so", "/* As libncurses.so is. */\nINPUT(libone.so.1 -ltwo)\n")
    box.write("a.sml", call("plus", 2))
    for flags in (["-Lc code", "-lscript"], ["--link", "c code/libscript.so"],
                  ["--link", "c code/libone.so.1", "--link", "c code/libtwo.so"]):
        for outcome in everywhere(box, *flags):
            expect(outcome, "42 ")


def test_options_for_the_linker(box: Sandbox) -> None:
    prepare(box)
    for options in ("-s", "-Wl,--gc-sections", "-s -Wl,--gc-sections,-z,now,--as-needed", "-flto",
                    "-Wl,--exclude-libs,ALL", "-Wl,-z,noseparate-code", "-Wl,-z,max-page-size=0x10000"):
        expect(build_and_run(box, "mlton", "-link-opt", options, "a.sml", "libarchive.a"), "42")
    shared_library(box, "lib/libtriple.so", C_SOURCE)
    for options in ("-Llib -ltriple", "-L lib -ltriple", "lib/libtriple.so"):
        expect(build_and_run(box, "mlton", "-link-opt", options, "a.sml"), "42")


def test_no_executable_is_written_that_could_not_start(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    shared_library(box, "libtriple.so", C_SOURCE, "-Wl,-soname,libabsent.so.3")
    expect_mention(box.simile("build", "--link", "libtriple.so", "a.sml"), "could not find `libabsent.so.3`")
    box.write("triple.c", C_SOURCE)
    expect_mention(box.simile("mlton", "-link-opt", "-shared", "a.sml", "triple.c"), "link")
    box.write("a.sml", call("no; such\\\"name"))
    expect_mention(box.simile("build", "--link", "triple.c", "a.sml"), "unresolved-import")
    assert not (box.folder / "a").exists()


def test_steps_show_an_address_as_it_was_written(box: Sandbox) -> None:
    outcome = box.simile("step", "-e", '(_address "optind" : MLton.Pointer.t;) = MLton.Pointer.null')
    expect_mention(outcome, '_address "optind"', "false", status=0)
