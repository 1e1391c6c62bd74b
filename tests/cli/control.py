"""Continuations and threads, whose stacks are shared in segments."""

import re

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import TESTS

MODEL = str(TESTS / "control" / "model.sml")
VM = ("--engine=vm", "--no-cache")
MODES = (("-O1",), ("-O0",), VM)
PRELUDE = """
structure Cont = MLton.Cont
structure Thread = MLton.Thread
fun show n = print (Int.toString n ^ "\\n")
fun under (0, f) = f () | under (depth, f) = (under (depth - 1, f) * 3 + 1) mod 1000
fun capture () = Cont.callcc (fn k => Cont.throw (k, 0))
fun yield () = Thread.switch (fn me => Thread.prepare (me, 0))
"""


def expect_everywhere(box: Sandbox, program: str, output: str) -> None:
    box.write("a.sml", PRELUDE + program)
    for mode in MODES:
        expect(box.simile("run", *mode, "a.sml"), output)


def test_random_programs_agree_with_a_model(box: Sandbox) -> None:
    for mode in MODES:
        expect(box.simile("run", *mode, MODEL, "--", "500", "1000"), "500 agree\n")
        expect(box.simile("run", *mode, MODEL, "--", "100", "100", env={"SIMILE_GC_STRESS": "1"}),
               "100 agree\n")


def test_they_agree_when_preempted_at_every_check(box: Sandbox) -> None:
    stress = {"SIMILE_SIGNAL_STRESS": "1", "SIMILE_GC_STRESS": "1"}
    expect(box.simile("run", MODEL, "--", "10", "50", "preempt", env=stress), "10 agree\n")


def test_a_timer_switches_deep_threads(box: Sandbox) -> None:
    for mode in MODES:
        expect(box.simile("run", *mode, str(TESTS / "control" / "preempted.sml")), "all finished\n")


def test_a_capture_copies_little_however_deep_the_stack(box: Sandbox) -> None:
    expect_everywhere(box, """
fun allocated () = IntInf.toInt (MLton.GC.Statistics.bytesAllocated ())
fun bytesFor action =
  let val start = (action (); allocated ())
  in List.tabulate (1000, fn _ => action ()); (allocated () - start) div 1000 end
fun check action = print (Bool.toString (bytesFor action < 1000) ^ " ")
val _ = under (100000, fn () => (check capture; check yield; 0))
""", "true true ")


def test_a_continuation_keeps_no_frame_that_it_has_left(box: Sandbox) -> None:
    expect_everywhere(box, """
val weak = ref NONE
val saved : int Cont.t option ref = ref NONE
fun hold 0 = 0
  | hold n = let val r = ref n in weak := SOME (MLton.Weak.new r); capture () + hold (n - 1) + !r end
fun isAlive () = (MLton.GC.collect (); isSome (MLton.Weak.get (valOf (!weak))))
val _ = under (1000, fn () => hold 2 + Cont.callcc (fn k => (saved := SOME k; 0)))
val () = print (Bool.toString (isAlive ()) ^ " " ^ Bool.toString (isSome (!saved)))
""", "false true")


def test_many_threads_take_little_memory(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + """
val waiting = ref []
fun start back = Thread.switch (fn me => (waiting := me :: !waiting; Thread.prepare (back, ()))) : unit
fun spawn _ = Thread.switch (fn me => Thread.prepare (Thread.new start, me))
val () = (List.tabulate (200000, spawn); show (length (!waiting)))
""")
    for mode in MODES:
        expect(box.simile("run", *mode, "a.sml", env={"SIMILE_MAX_HEAP": "80M"}), "200000\n")


def test_an_exception_knows_its_place_across_segments(box: Sandbox) -> None:
    box.write("a.sml", """fun capture () = MLton.Cont.callcc (fn k => MLton.Cont.throw (k, 0))
fun down 0 = capture () + valOf (Int.fromString (CommandLine.name ()))
  | down n = (down (n - 1) * 3) mod 1000
val () = print (Int.toString (down 1000))
""")
    for mode in MODES:
        expect_mention(box.simile("run", *mode, "a.sml"), "Option", "raised at a.sml:2:")


def test_the_stack_limit_counts_frames_in_segments(box: Sandbox) -> None:
    box.write("a.sml", PRELUDE + "fun down n = capture () + down (n + 1) * 3 + n\nval () = show (down 0)")
    for mode in MODES:
        expect_mention(box.simile("run", *mode, "a.sml", env={"SIMILE_MAX_STACK": "2M"}), "stack overflow")


def test_the_repl_recovers_with_frames_in_segments(box: Sandbox) -> None:
    inputs = PRELUDE + """;
fun down n = capture () + down (n + 1) * 3 + n;
down 0;
under (1000, fn () => capture () + 1 div 0) handle Div => 77;
under (1000, capture);
"""
    for engine in ("native", "vm"):
        outcome = box.simile("repl", f"--engine={engine}", stdin=inputs, env={"SIMILE_MAX_STACK": "2M"})
        assert "stack overflow" in outcome.output, outcome
        assert re.findall(r"val it = (\d+)", outcome.output) == ["77", "0"], outcome


def test_callbacks_return_and_raise_into_segments(box: Sandbox) -> None:
    box.write("calls.c", "long back(long);\nlong through_c(long n) { return back(n) + 1; }\n")
    expect(box.run("cc", "-shared", "-fPIC", "calls.c", "-o", "libcalls.so"))
    box.write("a.sml", PRELUDE + """
val throughC = _import "through_c" reentrant : int -> int;
fun deep (0, f) = f () | deep (depth, f) = let val r = ref depth in deep (depth - 1, f) + !r - depth end
fun raising n = let val x = throughC n in if x > 0 then raise Fail (Int.toString x) else x end
fun level n = deep (200, fn () => raising n) handle Fail x => valOf (Int.fromString x)
val () = (_export "back" : (int -> int) -> unit;)
  (fn n => yield () + capture () + (if n = 0 then (MLton.GC.collect (); 0) else level (n - 1)))
val () = show (level 20)
""")
    for mode in MODES:
        expect(box.simile("run", *mode, "--link", "libcalls.so", "a.sml"), "21\n")
