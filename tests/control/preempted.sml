(* A timer switches among threads that are deep in their recursions. None can finish until each of
   the others has had some turns. *)
structure Thread = MLton.Thread
val count = 4
val ready : Thread.Runnable.t list ref = ref []
val turns = Array.array (count, 0)
val (last, finished) = (ref ~1, ref 0)

fun next thread = case !ready @ [thread] of first :: rest => (ready := rest; first) | [] => thread
fun spin id =
  if Array.all (fn n => n >= 5) turns then raise Div
  else
    (if !last = id then () else (last := id; Array.update (turns, id, Array.sub (turns, id) + 1));
     spin id)
fun down (id, 0) = spin id
  | down (id, n) =
      let val r = ref n in (if n = 500 then down (id, n - 1) handle Div => 0 else down (id, n - 1)) + !r end
fun run id () =
  (if down (id, 1000) = 375750 then () else print "wrong sum\n";
   Thread.atomically (fn () => finished := !finished + 1);
   Thread.switch (fn _ => hd (!ready) before ready := tl (!ready)))
fun wait () = if !finished = count then () else wait ()

val tick = Time.fromMilliseconds 1
val () = ready := List.tabulate (count, fn id => Thread.prepare (Thread.new (run id), ()))
val () = MLton.Signal.setHandler (Posix.Signal.alrm, MLton.Signal.Handler.handler next)
val () = MLton.Itimer.set (MLton.Itimer.Real, {interval = tick, value = tick})
val () = wait ()
val () = print "all finished\n"
