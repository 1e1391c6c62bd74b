(* `inner` takes `a` and `b` as its first parameters. `middle` takes `a` only to pass it on, and the
   function that is returned becomes a closure of `b`. *)
fun outer (a : int) =
  let
    fun middle b =
      let
        fun inner c = a - b - c
      in
        if inner 1 = 0 then fn d => b * d else raise Div
      end
  in
    middle 2
  end
val () = (_import "keep" : (int -> int -> int) ref -> unit;) (ref outer)
(* RUN: simile emit ssa --after=lift
fun initialise()
  v0: ref = new <outer>()
  call_c keep v0
  return

fun outer(v0: w64) -> closure
  tail_call middle v0, 2

fun middle(v0: w64, v1: w64) -> closure
  call inner v0, v1, 1
  v3: w64 = result [0]
  v4: w8 = equal v3, 0
  branch v4 -> b1, b2
b1:
  v6: closure = closure fn v1
  return v6
b2:
  origin
  raise {{"Div"}}

fun inner(v0: w64, v1: w64, v2: w64) -> w64
  v3: w64 = sub.checked v0, v1
  v4: w64 = sub.checked v3, v2
  return v4

fun fn(v0: w64, v1: w64) -> w64
  v2: w64 = mul.checked v0, v1
  return v2
exit: 0 *)
