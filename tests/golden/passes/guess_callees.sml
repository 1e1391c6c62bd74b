(* The ref holds one of two functions. *)
val current = ref (fn n => n + 1)
fun f n = if n = 0 then (current := (fn n => n - 1); 0) else !current n
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=guess-callees
fun f(v0: closure.f, v1: w64) -> w64
  v2: w8 = equal v1, 0
  branch v2 -> b1, b2
b1:
  v4: ref = get_global current
  store [0] v4, {&fn}
  return 0
b2:
  v7: ref = get_global current
  v8: closure = load [0] v7
  v9: code = field [0] v8
  v10: w8 = equal v9, &fn.2
  branch v10 -> b3, b4
b3:
  v12: closure.fn = narrow v8 where v10 = 1
  tail_call fn.2 v12, v1
b4:
  v14: w8 = equal v9, &fn
  branch v14 -> b5, b6
b5:
  v16: closure.fn = narrow v8 where v14 = 1
  tail_call fn v16, v1
b6:
  rare
  tail_apply v8, v1
exit: 0 *)
