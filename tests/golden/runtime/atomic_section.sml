(* A timer's handler and the main program both add to `counter`; the main program does so atomically. *)
val counter = ref 0.0
val ticks = ref 0
val log : real list ref = ref []
val () = MLton.Signal.setHandler (Posix.Signal.alrm,
  MLton.Signal.Handler.simple (fn () => (ticks := !ticks + 1; counter := !counter + 1.0)))
fun timer t = MLton.Itimer.set (MLton.Itimer.Real, {value = t, interval = t})
val n = 3000000
fun loop i =
  if i = n then ()
  else (log := [!counter];   (* an earlier read, then an allocation *)
        MLton.Thread.atomically (fn () => counter := !counter + 1.0);
        loop (i + 1))
val () = (timer (Time.fromMilliseconds 1); loop 0; timer Time.zeroTime)
val () = print ("lost updates: " ^ Int.toString (MLton.Thread.atomically (fn () => n + !ticks - round (!counter))) ^ "\n")
val () = if null (!log) then print "?" else ()
(* RUN: simile run
lost updates: 0
exit: 0 *)
