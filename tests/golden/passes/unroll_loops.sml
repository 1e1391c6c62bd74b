(* Three turns are known. *)
fun f x = let fun loop (0, y) = y | loop (k, y) = loop (k - 1, y * x + real k) in loop (3, 1.0) end
val () = (_import "keep" : (real -> real) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=unroll-loops
fun f(v0: closure.f, v1: f64) -> f64
  v2: f64 = real.mul 1.0, v1
  v3: f64 = real.add v2, 3.0
  v4: f64 = real.mul v3, v1
  v5: f64 = real.add v4, 2.0
  v6: f64 = real.mul v5, v1
  v7: f64 = real.add v6, 1.0
  return v7
exit: 0 *)
