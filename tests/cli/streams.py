"""Programs whose streams misbehave: a full disk, a closed pipe, short reads and interrupted calls."""

import os
import signal
import string
import subprocess

from harness.command_line import Sandbox, expect, expect_mention
from harness.model import TIME_LIMIT_SECONDS

COUNT_DOWN = 'fun f 0 = () | f n = (print (Int.toString n ^ "\\n"); f (n - 1)) val () = f 1000000'

# A signal arrives every half millisecond.
COPY_UNDER_SIGNALS = """
structure Signal = MLton.Signal
val () = Signal.setHandler (Posix.Signal.alrm, Signal.Handler.simple ignore)
val tick = Time.fromMicroseconds 500
val () = MLton.Itimer.set (MLton.Itimer.Real, {interval = tick, value = tick})
val () = TextIO.output (TextIO.stdOut, TextIO.inputAll TextIO.stdIn)
"""


def shell(box: Sandbox, script: str) -> list[str]:
    return ["bash", "-c", f'set -o pipefail; simile() {{ "$0" "$@"; }}; {script}', str(box.executable)]


def test_full_disk(box: Sandbox) -> None:
    box.write("a.sml", COUNT_DOWN)
    expect_mention(box.run(*shell(box, "simile a.sml >/dev/full")), "unhandled exception: Io", "No space left")
    box.write("b.sml", 'val () = TextIO.output (TextIO.openOut "/dev/full", "never flushed")')
    for engine in ("native", "vm"):
        expect_mention(box.simile("run", "--engine", engine, "b.sml"), "output was lost: No space left")
    expect_mention(box.run(*shell(box, "simile emit ast a.sml >/dev/full")), "cannot write to standard output")


def test_closed_pipe(box: Sandbox) -> None:
    box.write("a.sml", COUNT_DOWN)
    expect(box.run(*shell(box, "simile a.sml | head -n 1")), "1000000\n", 128 + signal.SIGPIPE)


def test_short_and_interrupted_transfers(box: Sandbox) -> None:
    box.write("a.sml", COPY_UNDER_SIGNALS)
    script = "(printf a; sleep 0.2; seq 200000) | simile a.sml | (sleep 0.4; cat)"
    copied = subprocess.run(shell(box, script), cwd=box.folder, capture_output=True, text=True, timeout=60)
    assert copied.stdout == "a" + "".join(f"{n + 1}\n" for n in range(200000)) and copied.returncode == 0


def on_alarm(action: str) -> str:
    return f"""
        val () = MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.simple (fn () => {action}))
        val tick = Time.fromMilliseconds 20
        val () = MLton.Itimer.set (MLton.Itimer.Real, {{interval = tick, value = tick}})
        fun bytes n = CharVector.tabulate (n, fn i => chr (ord #"a" + i mod 26))
        """


def run_unread(box: Sandbox, *arguments: str) -> tuple[int, str]:
    """Runs a program whose output is a pipe that nothing reads. Gives its status and its errors."""
    reading, writing = os.pipe()
    with open(reading, "rb"), open(writing, "wb") as output:
        ended = subprocess.run([box.executable, "run", *arguments], cwd=box.folder, stdout=output,
                               stderr=subprocess.PIPE, text=True, timeout=TIME_LIMIT_SECONDS)
    return ended.returncode, ended.stderr


def test_a_handler_runs_while_a_call_waits(box: Sandbox) -> None:
    for wait in ["print (bytes 1000000)", "TextIO.output (TextIO.stdOut, bytes 1000000)",
                 'while true do TextIO.output1 (TextIO.stdOut, #"x")',
                 # This fills the pipe, so that it is the flush at exit that waits.
                 "(print (bytes 65536); TextIO.output (TextIO.stdOut, bytes 20000))",
                 'ignore (OS.Process.system "exec 2>&-; yes")']:
        box.write("a.sml", on_alarm("Posix.Process.exit 0w7") + f"val () = {wait}")
        for engine in ("native", "vm"):
            assert run_unread(box, "--engine", engine, "a.sml") == (7, ""), (wait, engine)


def test_a_signal_can_end_a_write(box: Sandbox) -> None:
    for write in ["print", "(fn s => TextIO.output (TextIO.stdOut, s))"]:
        box.write("a.sml", on_alarm("()") + f"""
            val () = MLton.Signal.restart := false
            val () = {write} (bytes 1000000) handle IO.Io {{cause = OS.SysErr (_, SOME error), ...}} =>
              Posix.Process.exit (if error = Posix.Error.intr then 0w7 else 0w8)""")
        assert run_unread(box, "a.sml") == (7, "")


def test_a_handler_closes_the_stream_that_waits(box: Sandbox) -> None:
    for write in ["print", "(fn s => TextIO.output (TextIO.stdOut, s))"]:
        box.write("a.sml", on_alarm("TextIO.closeOut TextIO.stdOut") + f"""
            val () = {write} (bytes 1000000) handle IO.Io {{cause = IO.ClosedStream, ...}} =>
              Posix.Process.exit 0w7""")
        assert run_unread(box, "a.sml") == (7, "")


def test_interrupted_printing_loses_and_repeats_nothing(box: Sandbox) -> None:
    box.write("a.sml", on_alarm("()") + "val () = app (print o bytes) [26, 260000, 26000, 26000, 26000, 26000]")
    slow_reader = "(for i in 1 2 3 4 5 6; do sleep 0.05; dd bs=50000 count=1 status=none; done; cat)"
    expect(box.run(*shell(box, f"simile a.sml | {slow_reader}")), string.ascii_lowercase * 14001)


def test_a_command_keeps_its_status_under_signals(box: Sandbox) -> None:
    box.write("a.sml", on_alarm("()") + 'val () = OS.Process.exit (OS.Process.system "sleep 0.1; exit 5")')
    expect(box.simile("a.sml"), "", 5)
