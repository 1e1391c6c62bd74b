(* `g` is translated in full before `f` is refused, and calls a function that never gets a body. *)
fun f x = g x + (_import "simile_errno" : real -> int;) 1.0
and g x = if x = 0 then 0 else 1 + f (x - 1);
fun add x y z = x + y + z : int;
add 1 2 3;
val failed = (add 1, f 1);
val partial = add 1;
partial 2 3
(* RUN: simile repl
val f = fn : int -> int
val g = fn : int -> int
val add = fn : int -> int -> int -> int
val it = 6 : int
stdIn:2:17: error: the runtime's function `simile_errno` has the C type `int32_t (void)`, but is called as `int64_t (double)` [bad-import]
2 | fun f x = g x + (_import "simile_errno" : real -> int;) 1.0
  |                 ^
val partial = fn : int -> int -> int
val it = 6 : int
exit: 0 *)
