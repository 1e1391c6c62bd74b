(* The signal comes in an atomic section that the time limit ends. *)
val got = ref false
val () = MLton.Signal.setHandler (Posix.Signal.usr1, MLton.Signal.Handler.simple (fn () => got := true))
fun loop () : unit = loop ()
val _ = Simile.attempt (Time.fromMilliseconds 300) (fn () => MLton.Thread.atomically (fn () =>
  (Posix.Process.kill (Posix.Process.K_PROC (Posix.ProcEnv.getpid ()), Posix.Signal.usr1); loop ())))
val () = TextIO.print (Bool.toString (!got) ^ "\n")
(* RUN: simile run
true
exit: 0 *)
