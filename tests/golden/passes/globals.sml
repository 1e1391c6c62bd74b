(* `limit` is a constant wherever it is read; `first` is cleared after its last use. *)
val first = CommandLine.name ()
val () = print first
val limit = 6 * 7
fun f () = limit
val () = (_import "keep" : (unit -> int) ref -> unit;) (ref f)
(* RUN: simile emit ssa --after=globals
fun initialise()
  v0: string = get_global first
  set_global first _
  v2: ref = get_global redirection
  set_global redirection _
  v4: closure? = load [0] v2
  v5: w8 = equal v4, #0
  branch v5 -> b2, b1
b1:
  v7: closure = narrow v4 where v5 = 0
  apply v7, v0
  jump -> b5
b2:
  v10: w64 = get_global buffer
  v11: w64 = length v0
  v12: w32 = call_c simile_buffer_print v10, v0, v11
  v13: w8 = equal v12, 0
  branch v13 -> b3, b4
b3:
  jump -> b5
b4:
  v16: w32 = call_c simile_errno
  v17: w64 = call_c strerror v16
  v18: w64 = call_c strlen v17
  v19: w8 = below v18, 2147483648
  check v19, {{"Size"}}
  v21: array = new_sequence v18
  call_c memcpy v21, v17, v18
  v23: string = cast v21
  v24: exn.of = new {"SysErr"}, v23, v16, 1
  v25: exn.of = new {"Io"}, v24, "print", "<stdout>"
  origin
  raise v25
b5:
  return
exit: 0 *)
