(* `step` is always 3, and nothing needs `unused`. *)
fun walk (n, step, unused) = if n <= 0 then 0 else 1 + walk (n - step, step, unused)
fun f n = walk (n, 3, [n]) + walk (2 * n, 3, [])
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=propagate
fun f(v0: closure.f, v1: w64) -> w64
  v2: list = new v1, #0
  call walk v1, _
  v4: w64 = result [0]
  v5: w64 = mul.checked v1, 2
  call walk.2 v5
  v7: w64 = result [0]
  v8: w64 = add.checked v4, v7
  return v8
exit: 0 *)
