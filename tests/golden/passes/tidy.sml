(* Nothing uses the list. *)
fun f n = let fun loop (0, _) = n | loop (k, seen) = loop (k - 1, k :: seen) in loop (n, []) end
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=tidy --skip=version-loops
fun f(v0: w64) -> w64
  jump v0 -> b1
b1(v2: w64):
  v3: w8 = equal v2, 0
  branch v3 -> b2, b3
b2:
  return v0
b3:
  v6: w64 = sub.checked v2, 1
  jump v6 -> b1
exit: 0 *)
