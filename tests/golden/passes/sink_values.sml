(* The list is made only on the branch that returns it. *)
fun f (n : int, wanted) = let val list = [n, n] in if wanted then list else [] end
val () = (_import "keep" : (int * bool -> int list) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=sink-values
fun f(v0: closure.f, v1: w64, v2: w8) -> list?
  branch v2 -> b1, b2
b1:
  v4: list = new v1, #0
  v5: list = new v1, v4
  return v5
b2:
  return #0
exit: 0 *)
