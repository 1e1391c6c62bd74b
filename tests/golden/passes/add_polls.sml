(* A program that handles signals must look for them in a loop that allocates nothing. *)
structure Signal = MLton.Signal
fun f (w : word) = if w = 0w1 then w else f (w * 0w3)
val () = (_import "keep" : (Signal.t * Signal.Handler.t -> unit) ref -> unit;) (ref Signal.setHandler)
val () = (_import "keep" : (word -> word) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=add-polls
fun initialise()
  v0: ref = new {&setHandler}
  call_c keep v0
  return

fun initialise.2()
  v0: ref = new {&f}
  call_c keep v0
  return

fun f(v0: closure.f, v1: w64) -> w64
  jump v1 -> b1
b1(v3: w64):
  v4: w8 = equal v3, 1
  branch v4 -> b2, b3
b2:
  return v3
b3:
  v7: w64 = mul v3, 3
  poll
  jump v7 -> b1
exit: 0 *)
