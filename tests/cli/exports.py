"""C calls Standard ML."""

import os

from harness.command_line import Sandbox, expect, expect_mention

C_SOURCE = """#include <stdint.h>
double mix(int8_t, double, float, int, char, int64_t, int64_t, int64_t, int64_t);
int64_t descend(int64_t);
int64_t *table(uint8_t);
int has_seven(int64_t *);
void never_defined(void);
void *callbacks[] = {(void *)mix, (void *)never_defined};
double call_mix(void) { return mix(-3, 0.5, 0.25f, 256, 'a', 1, 2, 3, 4); }
int64_t call_descend(int64_t n) { return n + descend(n - 1); }
int64_t *call_table(void) { int64_t *t = table(8); return has_seven(t) ? table(3) : t; }
extern int32_t counter;
int32_t bump(void) { return ++counter; }
void call_never_defined(void) { never_defined(); }
"""

PROGRAM = """val () = (_export "mix" :
    (Int8.int * real * Real32.real * bool * char * int * int * int * int -> real) -> unit;)
  (fn (i, r, f, b, c, w, x, y, z) =>
     real (Int8.toInt i + (if b then ord c else 0) + w * x + y * z) + r + Real32.toLarge f)
val () = print (Real.toString ((_import "call_mix" : unit -> real;) ()) ^ " ")

(* Each level keeps a list across collections that deeper levels cause. *)
val callDescend = _import "call_descend" reentrant : int -> int;
val () = (_export "descend" : (int -> int) -> unit;)
  (fn 0 => (MLton.GC.collect (); 0)
    | n => let val kept = List.tabulate (n, fn _ => 1) in callDescend n + foldl op+ 0 kept end)
val () = print (Int.toString (callDescend 100) ^ " ")

val () = (_export "table" : (Word8.word -> int array) -> unit;)
  (fn n => Array.tabulate (Word8.toInt n, fn i => i))
val () = (_export "has_seven" : (int array -> bool) -> unit;) (Array.exists (fn i => i = 7))
val () = print (Int.toString (Array.length ((_import "call_table" : unit -> int array;) ())))

val (getCounter, setCounter) = _symbol "counter" alloc : (unit -> Int32.int) * (Int32.int -> unit);
val () = setCounter 40
val _ = (_import * : MLton.Pointer.t -> unit -> Int32.int;) (_address "bump" : MLton.Pointer.t;) ()
val pow = (_import * : MLton.Pointer.t -> real * real -> real;) (_address "pow" : MLton.Pointer.t;)
val () = print (" " ^ Int32.toString (getCounter ()) ^ " " ^ Real.toString (pow (2.0, 0.0 - 1.0)))

fun unused f = (_export "never_defined" : (unit -> unit) -> unit;) f
"""
OUTPUT = "108.75 10000 3 41 0.5"


def prepare(box: Sandbox, program: str) -> None:
    box.write("a.sml", program)
    box.write("calls.c", C_SOURCE)
    expect(box.run("cc", "-shared", "-fPIC", "calls.c", "-o", "libcalls.so"))


def test_run_on_each_engine(box: Sandbox) -> None:
    prepare(box, PROGRAM)
    for flags in (["-O1"], ["-O0"], ["--engine=vm", "--no-cache"]):
        expect(box.simile("run", *flags, "--link", "libcalls.so", "a.sml"), OUTPUT)


def test_build(box: Sandbox) -> None:
    prepare(box, PROGRAM)
    for file in ("calls.c", "libcalls.so"):
        expect(box.simile("build", "--link", file, "a.sml"))
        expect(box.run("./a", env={"SIMILE_GC_STRESS": "1"}), OUTPUT)


def test_assembly(box: Sandbox) -> None:
    prepare(box, PROGRAM)
    expect(box.simile("build", "-S", "a.sml"))
    expect(box.simile("build", "--link", "calls.c", "a.s"))
    expect(box.run("./a"), OUTPUT)


def test_call_before_the_definition(box: Sandbox) -> None:
    prepare(box, PROGRAM + 'val () = (_import "call_never_defined" : unit -> unit;) ()')
    expect_mention(box.simile("run", "--link", "libcalls.so", "a.sml"),
                   "C called `never_defined` before `_export` had defined it")


def test_exception_ends_the_program(box: Sandbox) -> None:
    box.write("a.sml", """val () = (_export "f" : (int -> int) -> unit;) (fn n => 1 div n)
val _ = (_import "f" : int -> int;) 0 handle Div => 0""")
    expect(box.simile("run", "a.sml"), "unhandled exception: Div\n  raised at a.sml:1:57 in fn\n", 1)


def test_function_of_an_abstract_type(box: Sandbox) -> None:
    box.write("a.sml", """structure S :> sig type t val next : t end =
  struct type t = int -> int fun next n = n + 1 end
val () = (_export "next" : S.t -> unit;) S.next
val () = print (Int.toString ((_import "next" : int -> int;) 41))""")
    expect(box.simile("run", "a.sml"), "42")


def test_bad_exports(box: Sandbox) -> None:
    box.write("a.sml", 'val _ = _export "a\\"b" : (int -> int) -> unit;')
    expect_mention(box.simile("build", "a.sml"), "that is no name in C")
    box.write("a.sml", """val _ = _export "f" : (int -> int) -> unit;
val _ = _export "f" : (real -> int) -> unit;""")
    expect_mention(box.simile("build", "a.sml"), "`f` is exported at two different types")


def test_a_bad_export_fails_only_its_input(box: Sandbox) -> None:
    typed = """val _ = _export "a b" : (int -> int) -> unit;;
val _ = (_export "f" : (real -> int) -> unit;, _export "f" : (int -> int) -> unit;);
val _ = _export "f" : (char -> int) -> unit; val first = 1;
val _ = _export "f" : (int -> int) -> unit; val second = 2;
val _ = _export "f" : (char -> int) -> unit; val third = 3;
"""
    for engine in ("--engine=native", "--engine=vm"):
        outcome = box.simile("repl", engine, stdin=typed)
        expect_mention(outcome, "stdIn:1:9: error: cannot export `a b`: that is no name in C [bad-import]",
                       "stdIn:2:48: error: `f` is exported at two different types", "val first = 1 : int",
                       "stdIn:4:9: error: `f` is exported at two different types", "val third = 3 : int",
                       status=0)
        assert outcome.output.count("error:") == 3 and "val second = 2 : int" not in outcome.output


def test_an_export_that_does_not_link_spoils_no_later_input(box: Sandbox) -> None:
    """The input that fails is the first to need `table` at this type, and the library's streams."""
    typed = """val table = (fn x => [x], Vector.fromList);
val _ = (_export "cell" : (int -> int) -> unit;, _address "cell" : MLton.Pointer.t;,
         #1 table 1, TextIO.output (TextIO.stdOut, "never"));
TextIO.output (TextIO.stdOut, Int.toString (hd (#1 table 42)) ^ " is right\\n");
val _ = _export "cell" : (real -> int) -> unit; val last = 1;
"""
    for engine in ("--engine=native", "--engine=vm"):
        box.write("bin/cc", '#!/bin/sh\nrm "$0"; exit 1\n').chmod(0o755)  # It fails only once.
        outcome = box.simile("repl", engine, stdin=typed, env={"PATH": f"{box.folder}/bin:{os.environ['PATH']}"})
        expect_mention(outcome, "could not define the program's exports", "42 is right", "val last = 1 : int",
                       status=0)
        assert outcome.output.count("error:") == 1


NESTING = """val () = (_export "descend" : (int -> int) -> unit;) back
val descend = _import "descend" reentrant : int -> int;
"""


def test_threads_that_return_out_of_turn_end_the_program(box: Sandbox) -> None:
    box.write("a.sml", """structure T = MLton.Thread
val waiting : T.Runnable.t list ref = ref []
fun next () = hd (!waiting) before waiting := tl (!waiting)
fun back n = (T.switch (fn t => (waiting := !waiting @ [T.prepare (t, ())]; next ())); n)
""" + NESTING + """fun start n = T.prepare (T.new (fn () => print (Int.toString (descend n))), ())
val () = (waiting := [start 1, start 2]; T.switch (fn _ => next ()))""")
    expect(box.simile("run", "a.sml"), "error: a thread or continuation returned into the wrong call of C\n", 1)


def test_endless_nesting_is_a_stack_overflow(box: Sandbox) -> None:
    box.write("a.sml", 'fun back n = (_import "descend" reentrant : int -> int;) (n + 1)\n' + NESTING + """
fun try f = case Simile.attempt (Time.fromSeconds 60) f of
  Simile.StackOverflow _ => print "overflow " | Simile.Returned _ => print "returned " | _ => ()
val _ = (try (fn () => descend 0); try (fn () => 0); descend 0)""")
    expect(box.simile("build", "a.sml"))
    for outcome in (box.run("./a"), box.simile("run", "a.sml")):
        expect_mention(outcome, "overflow returned error: stack overflow: too many calls from C")
