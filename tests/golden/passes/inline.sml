(* `double` is inlined, and the tail call becomes a jump. *)
fun double n = n + n
fun f (0, total) = total | f (n, total) = f (n - 1, double total)
val () = (_import "keep" : (int * int -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=inline
fun initialise()
  v0: ref = new <f>()
  call_c keep v0
  return

fun f(v0: w64, v1: w64) -> w64
  jump v0, v1 -> b1
b1(v3: w64, v4: w64):
  v5: w8 = equal v3, 0
  branch v5 -> b2, b3
b2:
  jump -> b4
b3:
  jump -> b5
b4:
  return v4
b5:
  v10: w64 = sub.checked v3, 1
  v11: w64 = add.checked v4, v4
  jump v10, v11 -> b1
exit: 0 *)
