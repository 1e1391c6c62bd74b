structure U : UNSAFE = Unsafe

val () = print (Int.toString (U.Array.sub (U.Array.create (2, 7), 1)) ^ "\n")
val () = print (str (U.CharVector.sub ("abc", 2)) ^ "\n")
val () = print (Word64.toString (Unsafe.Real64.castToWord ~2.0) ^ "\n")
val () = print (Real.toString (Unsafe.Real64.castFromWord 0wx3FF8000000000000) ^ "\n")
(* RUN: simile run
7
c
C000000000000000
1.5
exit: 0 *)
