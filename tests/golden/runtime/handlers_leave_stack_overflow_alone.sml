(* The runtime learns of an overflow from SIGSEGV, whatever the program does with that signal. *)
open MLton.Signal

val segv = Posix.Signal.segv
fun deep n = 1 + deep (deep (n + 1))
fun overflow () =
  case Simile.attempt (Time.fromSeconds 20) (fn () => deep 0) of
    Simile.StackOverflow _ => print "overflow\n"
  | _ => print "no overflow\n"
fun send () = Posix.Process.kill (Posix.Process.K_PROC (Posix.ProcEnv.getpid ()), segv)
fun showIgnored () = print (Bool.toString (Handler.isIgnore (getHandler segv)) ^ "\n")

val count = ref 0
val () = setHandler (segv, Handler.simple (fn () => count := !count + 1))
val () = (overflow (); send ())
val () = while !count = 0 do OS.Process.sleep (Time.fromMilliseconds 1)
val () = print (Int.toString (!count) ^ "\n")

val () = (setHandler (segv, Handler.ignore); showIgnored (); overflow (); send ())
val () = (setHandler (segv, Handler.default); showIgnored (); overflow ())
(* RUN: SIMILE_MAX_STACK=4M simile run
overflow
1
true
overflow
false
overflow
exit: 0 *)
