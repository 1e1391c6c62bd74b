(* The loop takes four numbers in place of their record. *)
fun f n =
  let fun loop (p as (a, b, c, d)) k = if k = 0 then a + b + c + d else loop (if k > 5 then (b, c, d, a) else p) (k - 1)
  in loop (1, 2, 3, n) n end
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=unbox-params
fun f(v0: w64) -> w64
  v1: record = new 1, 2, 3, v0
  jump 1, 2, 3, v0, v0 -> b1
b1(v3: w64, v4: w64, v5: w64, v6: w64, v7: w64):
  v8: record = new v3, v4, v5, v6
  v9: w8 = equal v7, 0
  branch v9 -> b2, b3
b2:
  v11: w64 = add.checked v3, v4
  v12: w64 = add.checked v11, v5
  v13: w64 = add.checked v12, v6
  return v13
b3:
  v15: w8 = less 5, v7
  branch v15 -> b4, b5
b4:
  v17: record = new v4, v5, v6, v3
  jump v4, v5, v6, v3 -> b6
b5:
  jump v3, v4, v5, v6 -> b6
b6(v20: w64, v21: w64, v22: w64, v23: w64):
  v24: record = new v20, v21, v22, v23
  v25: w64 = sub.checked v7, 1
  jump v20, v21, v22, v23, v25 -> b1
exit: 0 *)
