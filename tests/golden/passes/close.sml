(* The closure becomes a record of code and `n`. *)
fun f n = (if n = 0 then raise Div else (); fn m => n + m)
val () = (_import "keep" : (int -> int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=close
fun initialise()
  v0: ref = new {&f}
  call_c keep v0
  return

fun f(v0: closure.f, v1: w64) -> closure
  v2: w8 = equal v1, 0
  branch v2 -> b1, b2
b1:
  origin
  raise {{"Div"}}
b2:
  v6: closure.fn = new &fn, v1
  return v6

fun fn(v0: closure.fn, v1: w64) -> w64
  v2: w64 = field [1] v0
  v3: w64 = add.checked v2, v1
  return v3
exit: 0 *)
