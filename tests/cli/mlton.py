"""`simile mlton`: MLton's options, and the programs that it builds."""

import random

from harness.command_line import Sandbox, expect, expect_mention

BASIS = "$(SML_LIB)/basis/basis.mlb\n"
ECHO = 'val () = print (String.concatWith "," (CommandLine.arguments ()))'
WRAPPING = ["-const", "MLton.detectOverflow false"]
SHOW = 'fun show f = print ((f () handle Overflow => "Overflow" | Div => "Div") ^ "\\n")\n'


def test_mlton_has_32_bit_defaults(box: Sandbox) -> None:
    box.write("a.sml", "val () = print (Int.toString (valOf Int.precision + Word.wordSize))")
    expect(box.simile("mlton", "@MLton", "ram-slop", "0.7", "--", "-codegen", "native", "a.sml"))
    expect(box.run("./a"), "64")
    expect(box.simile("mlton", "-default-type", "int64", "-const", "Exn.keepHistory true", "-output", "b", "a.sml"))
    expect(box.run("./b"), "96")


def test_mlton_annotations(box: Sandbox) -> None:
    box.write("a.sml", "fun first (x :: _) = x")
    box.write("a.mlb", f'{BASIS} ann "nonexhaustiveMatch ignore" in a.sml end')
    strict = ["mlton", "-stop", "tc", "-default-ann", "nonexhaustiveMatch error"]
    expect(box.simile(*strict, "a.mlb"))
    expect_mention(box.simile(*strict, "-disable-ann", "nonexhaustiveMatch", "a.mlb"), "a.sml:1:", ": error: ")


def test_mlton_refuses_what_it_cannot_do(box: Sandbox) -> None:
    for options, message in [
        (["-profile", "time"], "-profile takes only `no`"),
        (["-format", "library"], "-format takes only `executable`"),
        (["-stop", "o"], "-stop takes only `f` or `tc`"),
        (["-target", "arm-linux"], "-target takes only `self`"),
        (["-codegen", "bytecode"], "-codegen takes only"),
        (["-default-type", "real32"], "cannot be a default type"),
        (["-stop-pass", "inline"], "no option `-stop-pass`"),
        (["-target-output", "self", "b"], "no option `-target-output`"),
        (["-const", "MLton.detectOverflow"], "-const takes `NAME VALUE`"),
        (["-const", "MLton.detectOverflow no"], "takes `true` or `false`"),
        (["-disable-ann", "warnUnusde"], "unknown annotation"),
        (["-runtime", "load-world w"], "`load-world` is not supported"),
        (["-runtime", "max-heap lots"], "`max-heap` takes a size"),
        (["-output"], "-output needs a value"),
    ]:
        expect_mention(box.simile("mlton", "a.sml", *options), message, status=2)


def test_mlton_takes_tuning_options(box: Sandbox) -> None:
    box.write("a.sml", 'val () = print "built"')
    options = ("-align 8 -inline 100 -keep g -llvm-opt-opt -O2 -profile no -profile-stack true -ieee-fp true "
               "-native-live-transfer 0 -target-llvm-llc-opt linux -O2 -target-link-opt solaris -lmissing")
    expect(box.simile("mlton", *options.split(), "a.sml"))
    expect(box.run("./a"), "built")


def test_mlton_lists_absolute_paths(box: Sandbox) -> None:
    box.write("a.sml", "")
    expect(box.simile("mlton", "-prefer-abs-paths", "true", "-stop", "f", "a.sml"), f"{box.folder.resolve()}/a.sml\n")


def test_conversions_wrap_without_overflow_detection(box: Sandbox) -> None:
    cases = {
        "Int.fromLarge 4294967301": "5",
        "Word.toInt 0wxFFFFFFFF": "~1",
        "Word64.toIntX 0wx100000005": "5",
        "Int8.toInt (Int8.fromInt 200)": "~56",
        'valOf (Int.fromString "4294967301")': "5",
        "floor 1e20": "Overflow",
        "Int31.toInt (valOf Int31.maxInt + 1)": "Overflow",
        'Word8.toInt (valOf (Word8.fromString "1FF"))': "Overflow",
    }
    box.write("a.sml", SHOW + "".join(f"val () = show (fn () => Int.toString ({case}))\n" for case in cases))
    expect(box.simile("mlton", *WRAPPING, "a.sml"))
    expect(box.run("./a"), "".join(f"{result}\n" for result in cases.values()))
    expect(box.simile("mlton", *WRAPPING, "-const", "MLton.detectOverflow true", "a.sml"))
    expect(box.run("./a"), "Overflow\n" * len(cases))


def test_arithmetic_wraps_without_overflow_detection(box: Sandbox) -> None:
    generator = random.Random(1)
    program, wanted = SHOW, ""
    for bits in [8, 16, 32, 64]:
        half = 1 << bits - 1
        numbers = [-half, half - 1, -1, 0] + [generator.randrange(-half, half) for _ in range(4)]
        literals = ", ".join(map(str, numbers)).replace("-", "~")
        program += f"""local open Int{bits} val numbers : int list = [{literals}] in
            val () = app (fn a => app (fn b => app (fn f => show (fn () => toString (f (a, b))))
              [op +, op -, op *, ~ o #1, abs o #1, op div, quot]) numbers) numbers end\n"""
        for a in numbers:
            for b in numbers:
                results = [a + b, a - b, a * b, -a, abs(a)]
                if b != 0:
                    results += [a // b, abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)]
                wanted += "".join(f"{(n + half) % (2 * half) - half}\n" for n in results) + "Div\nDiv\n" * (b == 0)
    box.write("a.sml", program)
    expect(box.simile("mlton", *WRAPPING, "a.sml"))
    expect(box.run("./a"), wanted.replace("-", "~"))


def test_programs_take_runtime_options(box: Sandbox) -> None:
    box.write("a.sml", ECHO)
    expect(box.simile("mlton", "a.sml"))
    expect(box.run("./a", *"@MLton ram-slop 0.5 -- @MLton fixed-heap 10k -- x @MLton --".split()), "x,@MLton,--")
    expect(box.run("./a", *"@MLton stop -- @MLton --".split()), "@MLton,--")
    expect_mention(box.run("./a", "@MLton", "gc-summary", "--"), "collections", status=0)
    expect_mention(box.run("./a", "@MLton", "gc-summary"), "needs a closing `--`")
    expect_mention(box.run("./a", "@MLton", "ram-slop", "--"), "`ram-slop` needs a value")
    expect_mention(box.run("./a", "@MLton", "load-world", "w", "--"), "`load-world` is not supported")


def test_other_programs_keep_their_arguments(box: Sandbox) -> None:
    box.write("a.sml", ECHO)
    for command in [["build"], ["mlton", "-runtime", "stop"]]:
        expect(box.simile(*command, "a.sml"))
        expect(box.run("./a", "@MLton", "--"), "@MLton,--")


def test_runtime_options_limit_the_heap(box: Sandbox) -> None:
    box.write("a.sml", "val a = Array.array (5000000, 1) val () = print (Int.toString (Array.foldl op + 0 a))")
    expect(box.simile("mlton", "-runtime", "max-heap", "-runtime", "4m", "a.sml"))
    expect_mention(box.run("./a"), "out of memory", "4 MiB")
    expect(box.run("./a", "@MLton", "max-heap", "0.5g", "--"), "5000000")


def test_export_header(box: Sandbox) -> None:
    box.write("a.sml", """
        structure Count :> sig type t val zero : t end = struct type t = Int8.int val zero : t = 0 end
        val () = (_export "mix" : (int * real * char * bool * Word64.word -> Real32.real) -> unit;)
          (fn (i, _, _, _, _) => Real32.fromInt (2 * i))
        val _ = _export "others" : (MLton.Pointer.t * string * Count.t -> int array) -> unit;
        val _ = _export "nothing" : (unit -> unit) -> unit;
        val (_, set) = _symbol "total" alloc : (unit -> int) * (int -> unit);
        val () = set 40
        val () = print (Int.toString ((_import "call" reentrant : unit -> int;) ()))""")
    expect(box.simile("mlton", "-export-header", "a.h", "-stop", "tc", "a.sml"))
    assert not (box.folder / "a").exists()
    assert ("Real32 mix(Int32, Real64, Char8, Bool, Word64);\nObjptr others(CPointer, Objptr, Int8);\n"
            "void nothing(void);\nextern Int32 total;\n") in (box.folder / "a.h").read_text()
    box.write("c.c", '#include "a.h"\nPUBLIC Int32_t call(void) { return total + (Int32)mix(1, 0, 0, 0, 0); }\n')
    expect(box.simile("mlton", "-export-header", "a.h", "-cc-opt", "-Wall -Werror", "a.sml", "c.c"))
    expect(box.run("./a"), "42")


def test_show_basis(box: Sandbox) -> None:
    box.write("hidden.sml", "val hidden = 1")
    box.write("a.sml", "val f = 0 datatype 'a t = A | B of 'a exception E of int")
    box.write("b.sml", """fun f x = x + hidden
        structure S = struct structure T = struct structure U = struct val b = B "" end end end""")
    box.write("a.mlb", f"{BASIS} local hidden.sml in a.sml b.sml end")
    expect(box.simile("mlton", "-show-basis", "basis", "-stop", "tc", "a.mlb"))
    expect(box.run("cat", "basis"), """\
datatype 'a t = A | B of 'a
exception E of int
val f: int -> int
structure S: sig
  structure T: sig
    structure U: sig
      val b: string t
    end
  end
end
""")
    box.write("functor.mlb", f"{BASIS} functor P = PrimIO")
    expect(box.simile("mlton", "-show-basis", "basis", "-stop", "tc", "functor.mlb"))
    expect_mention(box.run("cat", "basis"), "functor P(", status=0)


def test_show_def_use(box: Sandbox) -> None:
    box.write("a.sml", """\
datatype t = A | B of int
exception E
signature S = sig end
structure M = struct structure N = struct val x = A end end
functor F (X : S) = X
structure P = F (M);
fun f (B n : t) = n | f A = raise E;
f M.N.x;
""")
    expect(box.simile("mlton", "-show-def-use", "uses", "a.sml"))
    expect(box.run("./a"), "unhandled exception: E\n  raised at a.sml:7:29 in f\n  called from a.sml:8:1\n", status=1)
    expect(box.run("cat", "uses"), """\
type t a.sml 1.10
    a.sml 7.14
constructor A a.sml 1.14 "t"
    a.sml 4.51
    a.sml 7.25
constructor B a.sml 1.18 "int -> t"
    a.sml 7.8
exception E a.sml 2.11 "exn"
    a.sml 7.35
signature S a.sml 3.11
    a.sml 5.16
structure M a.sml 4.11
    a.sml 6.18
    a.sml 8.3
structure N a.sml 4.32
    a.sml 8.5
variable x a.sml 4.47 "t"
    a.sml 8.7
functor F a.sml 5.9
    a.sml 6.15
structure X a.sml 5.12
    a.sml 5.21
structure P a.sml 6.11
variable f a.sml 7.5 "t -> int"
    a.sml 8.1
variable n a.sml 7.10 "int"
    a.sml 7.19
""")


def test_command_line_constants(box: Sandbox) -> None:
    box.write("a.sml", """val () = print (String.concatWith " "
        [Bool.toString (_command_line_const "b" : bool = false;), Bool.toString MLton.safe,
         Int8.toString (_command_line_const "i" : Int8.int = 1;), Word.toString (_command_line_const "w" : word = 0w2;),
         Real.toString (_command_line_const "r" : real = 0.5;), _command_line_const "s" : string = "x";])""")
    expect(box.simile("mlton", "-default-ann", "allowConstant true", "-const", "unused 1", "a.sml"))
    expect(box.run("./a"), "false true 1 2 0.5 x")
    given = ["b true", "MLton.safe false", "i 1", "i -128", "w 255", "r ~2.5e1", 's a"\\n']
    expect(box.simile("mlton", *[word for constant in given for word in ["-const", constant]], "a.sml"))
    expect(box.run("./a"), 'true false ~128 FF ~25 a"\\n')
    for constant in ["b 1", "i 128", "i 1x", "i ~", "w ~1", "w 0x", "r 1e", "r nan"]:
        expect_mention(box.simile("mlton", "-const", constant, "a.sml"), "a.sml:", "-const gives")
    expect_mention(box.simile("mlton", "-default-ann", "allowConstant false", "a.sml"), "allowConstant true")
    box.write("b.sml", 'val x = _command_line_const "x" : int = "one";')
    expect_mention(box.simile("mlton", "b.sml"), "b.sml:1:41")


def test_annotations_that_make_errors(box: Sandbox) -> None:
    for source, annotations, code in [
        ("fun f g = (g 1 + 1; ())", ["sequenceNonUnit error"], "[discarded-value]"),
        ("fun f () = (print \"\"; raise Div; 1)", ["sequenceNonUnit error"], ""),
        ("fun SOME x = x", ["valrecConstr error"], "[redefined-constructor]"),
        ("fun map x = x", ["valrecConstr error"], ""),
        ("val x = 1 handle _ => 2 | Div => 3", ["redundantRaise error"], "[redundant-case]"),
        ("val x = 1 handle _ => 2 | Div => 3", ["redundantMatch error", "redundantRaise ignore"], ""),
        ('val x = 1 handle Fail "" => 2', ["nonexhaustiveRaise error"], "[missing-case]"),
        ("val x = 1 handle Div => 2", ["nonexhaustiveRaise error"], ""),
        ("val x = 1 handle Div => 2", ["nonexhaustiveRaise error", "nonexhaustiveExnRaise default"], "[missing-case]"),
        ("fun f Div = 1", ["nonexhaustiveMatch error"], "[missing-case]"),
        ("fun f Div = 1", ["nonexhaustiveMatch error", "nonexhaustiveExnMatch ignore"], ""),
        ("fun f (Div, []) = 1", ["nonexhaustiveMatch error", "nonexhaustiveExnMatch ignore"], "[missing-case]"),
        ("val Div = Div", ["nonexhaustiveBind error", "nonexhaustiveExnBind ignore"], ""),
    ]:
        box.write("a.sml", source)
        options = [word for annotation in annotations for word in ["-default-ann", annotation]]
        outcome = box.simile("mlton", "-stop", "tc", *options, "a.sml")
        if code:
            expect_mention(outcome, ": error: ", code)
        else:
            expect(outcome)


def test_listings_spare_sources(box: Sandbox) -> None:
    box.write("a.sml", ECHO)
    for option in ["-export-header", "-show-basis", "-show-def-use"]:
        expect_mention(box.simile("mlton", option, "a.sml", "a.sml"), "a.sml")
        assert (box.folder / "a.sml").read_text() == ECHO


def test_hints_name_the_flags_of_mlton(box: Sandbox) -> None:
    box.write("variable.mlb", "$(LIB)/a.mlb")
    expect_mention(box.simile("mlton", "variable.mlb"), "`-mlb-path-var 'LIB DIR'`")
    box.write("library.mlb", "$(SML_LIB)/missing/a.mlb")
    expect_mention(box.simile("mlton", "library.mlb"), "`-mlb-path-var 'SML_LIB DIR'`")
    box.write("do.sml", "do ()")
    expect_mention(box.simile("mlton", "do.sml"), "`-default-ann 'allowDoDecls true'`")
    box.write("c.sml", 'val () = (_import "missing" : unit -> unit;) ()')
    expect_mention(box.simile("mlton", "c.sml"), "`-link-opt -lNAME`, or as a file on the command line")
