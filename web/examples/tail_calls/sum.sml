(* Point at a line, here or in the listing, to light its twin. *)

(* The addition waits for the call, which needs a stack frame. *)
fun length [] = 0
  | length (_ :: rest) = 1 + length rest

(* Nothing waits for this call, so it becomes a jump. *)
fun sum ([], total) = total
  | sum (x :: rest, total) = sum (rest, total + x)
