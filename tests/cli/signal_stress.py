"""SIMILE_SIGNAL_STRESS, which interrupts a program wherever a signal could."""

from harness.command_line import Sandbox, expect

STRESS = {"SIMILE_SIGNAL_STRESS": "1"}
PROGRAM = r"""
val ticks = ref 0
val () = MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.simple (fn () => ticks := !ticks + 1))
fun settle n = if n = 0 then () else settle (n - 1 + !ticks div 1000000000)
fun missed work =
  let
    fun loop (0, _, count) = count
      | loop (n, seen, count) = (work n; loop (n - 1, !ticks, if !ticks = seen then count + 1 else count))
  in
    settle 2000;
    print ("turns missed: " ^ Int.toString (loop (100, ~1, 0)) ^ "\n")
  end
val log = ref []
val () = missed ignore
val () = missed (fn n => log := n :: !log)
val sum = ref 0
val () = app (fn n => MLton.Thread.atomically (fn () => (log := [n]; sum := !sum + n))) (!log)
val () = print (Int.toString (!sum) ^ "\n")
"""


def test_interrupts_every_turn_and_lets_atomic_sections_end(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    for level in ("-O0", "--skip=version-loops"):  # That pass makes several turns one.
        expect(box.simile("run", level, "a.sml", env=STRESS), "turns missed: 0\nturns missed: 0\n5050\n")


def test_the_vm_ignores_it(box: Sandbox) -> None:
    box.write("a.sml", PROGRAM)
    expect(box.simile("run", "--engine=vm", "--no-cache", "a.sml", env=STRESS),
           "turns missed: 99\nturns missed: 99\n5050\n")
