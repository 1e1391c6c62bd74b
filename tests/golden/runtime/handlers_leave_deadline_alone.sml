(* A program that resets every signal must not be killed by the one that marks its deadline. *)
fun reset n =
  MLton.Signal.setHandler (Posix.Signal.fromWord (SysWord.fromInt n), MLton.Signal.Handler.default)
  handle OS.SysErr _ => ()
fun spin () : unit = spin ()
fun timeOut () =
  case Simile.attempt (Time.fromMilliseconds 10) spin of
    Simile.TimedOut _ => print "timed out\n"
  | _ => print "ended\n"

val () = timeOut ()
val () = List.app reset (List.tabulate (64, fn i => i + 1))
val () = timeOut ()
(* RUN: simile run
timed out
timed out
exit: 0 *)
