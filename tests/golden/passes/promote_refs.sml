(* The ref becomes a parameter of the loop. *)
fun f n = let val r = ref n in while !r > 10 do r := !r - 3; !r end
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=promote-refs
fun f(v0: w64) -> w64
  jump v0 -> b1
b1(v2: w64):
  v3: w8 = less 10, v2
  branch v3 -> b2, b3
b2:
  v5: w64 = sub.checked v2, 3
  jump v5 -> b1
b3:
  return v2
exit: 0 *)
