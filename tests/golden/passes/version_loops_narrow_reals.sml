(* The count is wider than the reals that are compared. *)
fun count (a, b) =
  let fun go (i, n) = if i < Array.length a
        then go (i + 1, n + (if Real32.< (Array.sub (a, i), Array.sub (b, i)) then 1 else 0)) else n
  in go (0, 0) end
val n = 64 + length (CommandLine.arguments ())
val a = Array.array (n, ~1.0 : Real32.real)
val b = Array.array (n, 1.0 : Real32.real)
val () = print (Int.toString (count (a, b)) ^ "\n")
(* RUN: simile run
64
exit: 0 *)
