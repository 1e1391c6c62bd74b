(* The list is made only on the branch that returns it. *)
fun f (n : int, wanted) = let val list = [n, n] in if wanted then list else [] end
val () = (_import "keep" : (int * bool -> int list) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=sink-values
fun f.36(v0: ptr, v1: w64, v2: w8) -> ptr
  branch v2 -> b1, b2
b1:
  v4: ptr = new [tag 0] v1, #0
  v5: ptr = new [tag 0] v1, v4
  return v5
b2:
  return #0
exit: 0 *)
