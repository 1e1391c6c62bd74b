(* A signal stays blocked after a recovery. *)
structure M = MLton.Signal.Mask
val s = Posix.Signal.usr1
fun show () = print (Bool.toString (M.isMember (M.getBlocked (), s)) ^ "\n")
fun loop () : unit = loop ()
val () = (M.block (M.some [s]); show ())
val _ = Simile.attempt (Time.fromMilliseconds 10) loop
val () = show ()
(* RUN: simile run
true
true
exit: 0 *)
