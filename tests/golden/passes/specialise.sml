(* The copy of `sum` takes `k`, which the closure captured, and applies nothing. *)
fun sum g 0 = 0 | sum g n = g n + sum g (n - 1)
fun f k = sum (fn n => n * k) k
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=specialise
fun sum(v0: w64, v1: w64) -> w64
  v2: w8 = equal v1, 0
  branch v2 -> b1, b2
b1:
  return 0
b2:
  v5: w64 = mul.checked v1, v0
  v6: w64 = sub.checked v1, 1
  call sum v0, v6
  v8: w64 = result [0]
  v9: w64 = add.checked v5, v8
  return v9
exit: 0 *)
