(* The copy of `sum` takes `k`, which the closure captured, and applies nothing. *)
fun sum g 0 = 0 | sum g n = g n + sum g (n - 1)
fun f k = sum (fn n => n * k) k
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=specialise
fun sum.38(v0: w64, v1: w64) -> w64
  v2: ptr = closure fn.33 v0
  v3: w8 = equal v1, 0
  branch v3 -> b1, b2
b1:
  return 0
b2:
  v6: w64 = mul.checked v1, v0
  v7: w64 = sub.checked v1, 1
  call sum.38 v0, v7
  v9: w64 = result [0]
  v10: w64 = add.checked v6, v9
  return v10
exit: 0 *)
