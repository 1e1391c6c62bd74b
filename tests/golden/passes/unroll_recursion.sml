fun f n = if n = 0 then 1 else n * f (n - 1)
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=unroll-recursion
fun f(v0: w64) -> w64
  v1: w8 = equal v0, 0
  branch v1 -> b1, b2
b1:
  return 1
b2:
  v4: w64 = sub.checked v0, 1
  v5: w8 = equal v4, 0
  branch v5 -> b3, b4
b3:
  jump 1 -> b5
b4:
  v8: w64 = sub.checked v4, 1
  call f v8
  v10: w64 = result [0]
  v11: w64 = mul.checked v4, v10
  jump v11 -> b5
b5(v13: w64):
  v14: w64 = mul.checked v0, v13
  return v14
exit: 0 *)
