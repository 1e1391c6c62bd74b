(* `a * a` leaves the loop. *)
fun f (a : word, n) = let fun loop k = if k > n then k else loop (k + a * a) in loop 0w0 end
val () = (_import "keep" : (word * word -> word) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=hoist-invariants
fun f(v0: closure.f, v1: w64, v2: w64) -> w64
  v3: w64 = mul v1, v1
  jump 0 -> b1
b1(v5: w64):
  v6: w8 = below v2, v5
  branch v6 -> b2, b3
b2:
  return v5
b3:
  v9: w64 = add v5, v3
  jump v9 -> b1
exit: 0 *)
