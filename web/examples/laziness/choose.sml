(* Eager evaluation computes every argument before a call.
   Lazy evaluation computes one each time that it is used.
   Go forward to see each of them do needless work. *)

fun square x = x * x

fun first (a, _) = a

val answer = first (square (1 + 2), square (square 5))
