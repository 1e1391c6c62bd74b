(* The loop takes the fields of a closure in its place, and the closure that it makes again names its code. *)
fun always x (_ : int) = x
(* The first call becomes a tail call only once it is tidied, and by then closures are records. *)
fun loop (n, f) =
  if n = 0 then f 0 else if f 2 <= n then let val x = loop (n - 1, always (n - 3)) in x end else loop (n - 1, f)
val () = print (Int.toString (loop (9, always ~1)) ^ "\n")
(* RUN: simile run
~2
exit: 0 *)
