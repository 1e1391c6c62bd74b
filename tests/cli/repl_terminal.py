"""The REPL on a pseudo-terminal: editing, history, completion and Ctrl-C."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.command_line import Sandbox
from harness.model import TIME_LIMIT_SECONDS, Failure, decode

UP, LEFT, BACKSPACE, CTRL_A, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x7f", "\x01", "\x03", "\x04"


class Terminal:
    def __init__(self, descriptor: int, pid: int) -> None:
        self.descriptor = descriptor
        self.pid = pid
        self.status = Path(f"/proc/{pid}/stat")
        self.unread = ""

    def type(self, keys: str) -> None:
        os.write(self.descriptor, keys.encode())

    def wait_for(self, text: str) -> None:
        while text not in self.unread:
            if not select.select([self.descriptor], [], [], TIME_LIMIT_SECONDS)[0]:
                raise Failure(f"wanted {text!r}, got {self.unread!r}")
            self.unread += decode(os.read(self.descriptor, 4096)).replace("\r", "")
        self.unread = self.unread.partition(text)[2]

    def wait_until_it_reads(self) -> None:
        while self.status.read_text().split()[2] == "R":
            time.sleep(0.001)

    def ask(self, keys: str, answer: str) -> None:
        self.type(keys)
        self.wait_for(f"{answer}\n- ")

    def interrupt(self) -> None:
        self.type(CTRL_C)
        self.wait_for("Interrupt\n")
        self.wait_for("- ")


@contextmanager
def repl(box: Sandbox, *flags: str, columns: int = 80) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    sanitizers = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
    environment = {"HOME": str(box.folder), "TERM": "dumb", **sanitizers}
    command = ["setsid", "--ctty", str(box.executable), "repl", *flags]
    with subprocess.Popen(command, cwd=box.folder, env=environment,
                          stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        try:
            terminal = Terminal(ours, process.pid)
            terminal.wait_for("\n- ")
            yield terminal
            terminal.type(CTRL_D)
            assert process.wait(TIME_LIMIT_SECONDS) == 0
        finally:
            process.kill()
            os.close(ours)


def test_editing_and_several_lines(box: Sandbox) -> None:
    with repl(box) as terminal:
        terminal.ask(f"2 + 9{BACKSPACE}3;{LEFT}0{CTRL_A}1\n", "val it = 42 : int")
        terminal.type("let val x = 1;\n")
        terminal.wait_for("\n= ")
        terminal.ask("in x end;\n", "val it = 1 : int")
        terminal.ask('size "é";\n', "val it = 2 : int")


def test_history_outlives_the_process(box: Sandbox) -> None:
    with repl(box) as terminal:
        terminal.ask("6 * 7;\n", "val it = 42 : int")
    with repl(box) as terminal:
        terminal.ask(f"{UP}\n", "val it = 42 : int")


def test_history_holds_whole_declarations(box: Sandbox) -> None:
    with repl(box) as terminal:
        terminal.ask("fun f 0 = 1\n  | f n = n;\n", "val f = fn : int -> int")
        terminal.ask(f"{UP}\n", "val f = fn : int -> int")
    with repl(box) as terminal:
        terminal.ask(f"{UP}\n", "val f = fn : int -> int")
        terminal.ask("f 0;\n", "val it = 1 : int")


def test_completion_of_file_names(box: Sandbox) -> None:
    box.write("my work/answer.sml", "val answer = 42\n")
    with repl(box) as terminal:
        for keys, shown in [('use "my\t', " work/"), ("\t", 'answer.sml"')]:
            terminal.type(keys)
            terminal.wait_for(shown)
        terminal.ask(";\n", "val answer = 42 : int\nval it = () : unit")


def test_completion(box: Sandbox) -> None:
    with repl(box) as terminal:
        terminal.ask("val marmalade = 5;\n", "val marmalade = 5 : int")
        for keys, shown in [("ListP\t", "ListPair."), ("unz\t", "ip"), (" [(marm\t", "alade")]:
            terminal.type(keys)
            terminal.wait_for(shown)
        terminal.ask(", ())];\n", "val it = ([5],[()]) : int list * unit list")
        terminal.type("List.fold\t")
        terminal.wait_for("foldl  foldr")
        terminal.ask("l op+ 0 [1, 2];\n", "val it = 3 : int")


def test_a_pasted_tab_is_space(box: Sandbox) -> None:
    with repl(box) as terminal:
        terminal.ask("val le\t= 1\nval two =\n\tle\t+ 1;\n", "val two = 2 : int")


def test_values_fit_the_width(box: Sandbox) -> None:
    with repl(box, columns=24) as terminal:
        terminal.ask("explode \"abcde\";\n", '  [#"a",#"b",#"c",#"d",\n   #"e"]\n  : char list')


def test_ctrl_c(box: Sandbox) -> None:
    endless = ["let fun f () = f () in f () end", "while true do ()", "fib 200",
               "(while true do ()) handle _ => ()", "TextIO.inputLine TextIO.stdIn"]
    for engine in ["native", "vm"]:
        with repl(box, f"--engine={engine}") as terminal:
            terminal.ask("fun fib n = if n < 2 then n else fib (n-1) + fib (n-2);\n", "int -> int")
            for program in endless:
                terminal.type(f'(print "st"; print "arted\\n"; {program});\n')
                terminal.wait_for("started\n")
                terminal.interrupt()
            terminal.type("val abandoned =\n")
            terminal.wait_for("\n= ")
            terminal.wait_until_it_reads()
            terminal.ask(CTRL_C, "")
            terminal.ask("fib 10;\n", "val it = 55 : int")


def test_ctrl_c_stops_any_handler(box: Sandbox) -> None:
    setup = ('fun spin () = (print "st"; print "arted\\n"; while true do ()) structure S = MLton.Signal'
             " fun on (signal, f) = S.setHandler (signal, S.Handler.simple f)"
             " fun send s = Posix.Process.kill (Posix.Process.K_PROC (Posix.ProcEnv.getpid ()), s) val n = 1;\n")
    endless = ["(on (Posix.Signal.usr1, spin); send Posix.Signal.usr1; while true do ())",
               "(on (Posix.Signal.int, ignore); spin ())", "(S.Mask.block (S.Mask.some [Posix.Signal.int]); spin ())",
               'let fun f () = hd [] handle _ => f () in print "st"; print "arted\\n"; f () end',
               "let exception E in MLton.Exn.addExnMessager (fn E => (spin (); NONE) | _ => NONE); raise E end"]
    for engine in ["native", "vm"]:
        with repl(box, f"--engine={engine}") as terminal:
            terminal.ask(setup, "val n = 1 : int")
            for program in endless:
                terminal.type(f"{program} : unit;\n")
                terminal.wait_for("started\n")
                terminal.interrupt()
            os.kill(terminal.pid, signal.SIGUSR1)  # At the prompt, so its handler runs with the next input.
            terminal.type("while true do ();\n")
            terminal.wait_for("started\n")
            terminal.interrupt()
            terminal.ask("n + 1;\n", "val it = 2 : int")
