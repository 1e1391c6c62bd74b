"""A signal that comes after the program's last limit check, and before it starts to wait.

No limit check lies between two calls of C, so a program can bring that about every time.
"""

import signal

from harness.command_line import Sandbox, expect, expect_mention

ENGINES = ["--engine=native", "--engine=vm"]
PRELUDE = f"""
val send = _import "raise" : Int32.int -> Int32.int;
val usleep = _import "usleep" : Int32.int -> Int32.int;
val (usr1, long, short) : Int32.int * Int32.int * Int32.int = ({signal.SIGUSR1:d}, 5000000, 50000)
fun show result = print (if result = (0 : Int32.int) then "slept\\n" else "woken\\n")
fun onUsr1 f = MLton.Signal.setHandler (Posix.Signal.usr1, MLton.Signal.Handler.simple f)
fun await flag = while not (!flag) do ();
"""


def expect_on_each_engine(box: Sandbox, program: str, output: str) -> None:
    box.write("a.sml", PRELUDE + program)
    for engine in ENGINES:
        expect(box.simile("run", engine, "a.sml"), output)


def test_it_ends_each_wait_until_it_is_served(box: Sandbox) -> None:
    expect_on_each_engine(box, """
        val served = ref false
        val () = onUsr1 (fn () => served := true)
        fun twice () = let val (_, a, b) = (send usr1, usleep long, usleep long) in show a; show b end
        val () = (twice (); await served; show (usleep short))""", "woken\nwoken\nslept\n")


def test_its_handler_can_feed_a_read(box: Sandbox) -> None:
    expect_on_each_engine(box, """
        val {infd, outfd} = Posix.IO.pipe ()
        val bytes = Word8VectorSlice.full (Byte.stringToBytes "fed")
        val () = onUsr1 (fn () => ignore (Posix.IO.writeVec (outfd, bytes)))
        val buffer = Word8Array.array (3, 0w0)
        val slice = Word8ArraySlice.full buffer
        val _ = (send usr1; Posix.IO.readArr (infd, slice))
        val () = print (Byte.unpackString slice)""", "fed")


def test_it_ends_a_wait_in_a_child(box: Sandbox) -> None:
    expect_on_each_engine(box, """
        val () = onUsr1 ignore
        val () = case Posix.Process.fork () of
          NONE => show (send usr1; usleep long)
        | SOME _ => ignore (Posix.Process.wait ())""", "woken\n")


def test_one_that_is_deferred_disturbs_no_wait(box: Sandbox) -> None:
    expect_on_each_engine(box, """
        val () = onUsr1 (fn () => print "served\\n")
        val () = MLton.Thread.atomically (fn () =>
          (send usr1; MLton.GC.collect (); ignore (List.tabulate (100000, ref)); show (usleep short)))""",
                          "slept\nserved\n")


def test_a_deadline_ends_a_later_wait(box: Sandbox) -> None:
    expect_on_each_engine(box, """
        val second = ref (0 : Int32.int)
        fun wait () = (usleep long; second := usleep long; await (ref false))
        val _ = Simile.attempt (Time.fromMilliseconds 500) wait
        val () = show (!second)""", "woken\n")


def test_ctrl_c_ends_a_later_wait(box: Sandbox) -> None:
    typed = PRELUDE + f"""val result = ref (0 : Int32.int);
        (send {signal.SIGINT:d}; result := usleep long; await (ref false));
        (show (!result); show (usleep short));"""
    for engine in ENGINES:
        expect_mention(box.simile("repl", engine, stdin=typed), "Interrupt", "woken\nslept\n", status=0)
