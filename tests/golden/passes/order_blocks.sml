(* The blocks of the loop become contiguous. *)
fun f n = if n < 0 then raise Div else if n > 100 then n else f (n * 2 + 1)
val () = (_import "keep" : (int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=order-blocks
fun f(v0: closure.f, v1: w64) -> w64
  jump v1 -> b1
b1(v3: w64):
  v4: w8 = less v3, 0
  branch v4 -> b4, b2
b2:
  v6: w8 = less 100, v3
  branch v6 -> b5, b3
b3:
  v8: w64 = shl v3, 1
  v9: w64 = add v8, 1
  jump v9 -> b1
b4:
  origin
  raise {{"Div"}}
b5:
  return v3
exit: 0 *)
