(* The ref holds one of two functions. *)
val current = ref (fn n => n + 1)
fun f n = if n = 0 then (current := (fn n => n - 1); 0) else !current n
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=guess-callees
fun f.41(v0: ptr, v1: w64) -> w64
  v2: w8 = equal v1, 0
  branch v2 -> b1, b2
b1:
  v4: ptr = get_global current.5
  store [0] v4, {&fn.42}
  return 0
b2:
  v7: ptr = get_global current.5
  v8: ptr = load [0] v7
  v9: ptr = field [0] v8
  v10: w8 = equal v9, &fn.43
  branch v10 -> b3, b4
b3:
  v12: ptr = narrow v8
  tail_call fn.43 v12, v1
b4:
  v14: w8 = equal v9, &fn.42
  branch v14 -> b5, b6
b5:
  v16: ptr = narrow v8
  tail_call fn.42 v16, v1
b6:
  rare
  tail_apply v8, v1
exit: 0 *)
