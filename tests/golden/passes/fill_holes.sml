(* The recursion under `::` becomes a loop. *)
fun f [] = [] | f (x :: rest) = x + 1 :: f rest
val () = (_import "keep" : (int list -> int list) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=fill-holes
fun f(v0: list?) -> list?
  v1: w8 = equal v0, #0
  branch v1 -> b1, b2
b1:
  return #0
b2:
  v4: list = narrow v0 where v1 = 0
  v5: w64 = field [0] v4
  v6: list? = field [1] v4
  v7: w64 = add.checked v5, 1
  v8: list = new v7, _
  v9: unfinished = cast v8
  call f.2 v6, v9
  return v8
exit: 0 *)
