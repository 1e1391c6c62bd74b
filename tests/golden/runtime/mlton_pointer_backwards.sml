(* An offset is signed, so a difference leads back also where words are narrower than pointers. *)
open MLton.Pointer

val (low, high) = (add (null, 0w40), add (null, 0w100))
val backwards = diff (low, high)
val () = print (Bool.toString (add (high, backwards) = low) ^ "\n")
val () = print (Bool.toString (sub (low, backwards) = high) ^ "\n")
(* RUN: simile run --default-type=word32
true
true
exit: 0 *)
