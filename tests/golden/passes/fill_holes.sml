(* The recursion under `::` becomes a loop. *)
fun f [] = [] | f (x :: rest) = x + 1 :: f rest
val () = (_import "keep" : (int list -> int list) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=fill-holes
fun f.31(v0: ptr) -> ptr
  v1: w8 = equal v0, #0
  branch v1 -> b1, b2
b1:
  return #0
b2:
  v4: w64 = field [0] v0
  v5: ptr = field [1] v0
  v6: w64 = add.checked v4, 1
  v7: ptr = new [mutable] v6, #0
  call f.40 v5, v7
  return v7
exit: 0 *)
