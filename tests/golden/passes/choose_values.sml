(* The first `if` counts, and the second has cheap arms. *)
fun f (n, x : word) = (if x = 0w7 then n + 1 else n, if x < 0w100 then x + x else x)
val () = (_import "keep" : (int * word -> int * word) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=choose-values
fun f(v0: closure.f, v1: w64, v2: w64) -> w64, w64
  v3: w8 = equal v2, 7
  v4: w64 = resize v3
  v5: w64 = add.checked v1, v4
  v6: w8 = below v2, 100
  v7: w64 = add v2, v2
  branch v6 -> b1, b2
b1:
  jump v7 -> b3
b2:
  jump v2 -> b3
b3(v11: w64):
  return v5, v11
exit: 0 *)
