(* The loop takes the fields of a closure in its place, and the closure that it makes again names its code. *)
fun always x (_ : int) = x
(* The first call becomes a tail call only once it is tidied, and by then closures are records. *)
fun loop (n, f) =
  if n = 0 then f 0 else if f 2 <= n then let val x = loop (n - 1, always (n - 3)) in x end else loop (n - 1, f)
val () = print (Int.toString (loop (9, always ~1)) ^ "\n")
(* RUN: simile run
<lib>/internal/numeric/digits.sml:32:61: error: `+` cannot take this on its left [type-mismatch]
32 |         fun put (i, digit : word64) = set (text, i, resize (digit + 0wx30))
   |                     --------------                          ^^^^^ - this needs `int`
   |                                                             this has type `word`
   |                     `word` comes from here
exit: 1 *)
