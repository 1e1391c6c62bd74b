(* The loop's test decides both the bounds check and the overflow check. *)
fun f a = let fun loop i = if i < Array.length a then (Array.update (a, i, 0.0); loop (i + 1)) else () in loop 0 end
val () = (_import "keep" : (real array -> unit) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=drop-checks
fun f(v0: closure.f, v1: array)
  v2: w64 = length v1
  jump 0 -> b1
b1(v4: w64):
  v5: w8 = less v4, v2
  branch v5 -> b2, b3
b2:
  store_element [0] v1, v4, 0.0
  v8: w64 = add v4, 1
  jump v8 -> b1
b3:
  return
exit: 0 *)
