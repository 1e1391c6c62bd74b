(* `step` is always 3, and nothing needs `unused`. *)
fun walk (n, step, unused) = if n <= 0 then 0 else 1 + walk (n - step, step, unused)
fun f n = walk (n, 3, [n]) + walk (2 * n, 3, [])
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=propagate
fun f.40(v0: ptr, v1: w64) -> w64
  v2: ptr = new [tag 0] v1, #0
  call walk.38 v1, #0
  v4: w64 = result [0]
  v5: w64 = mul.checked v1, 2
  call walk.39 v5
  v7: w64 = result [0]
  v8: w64 = add.checked v4, v7
  return v8
exit: 0 *)
