(* Each branch of the first test knows the answer of the second. *)
fun f (a : int, b) = case (if a < b then LESS else GREATER) of LESS => a | _ => b - 1
val () = (_import "keep" : (int * int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=thread-jumps
fun f(v0: w64, v1: w64) -> w64
  v2: w8 = less v0, v1
  branch v2 -> b1, b2
b1:
  jump -> b3
b2:
  jump -> b4
b3:
  return v0
b4:
  v7: w64 = sub.checked v1, 1
  return v7
exit: 0 *)
