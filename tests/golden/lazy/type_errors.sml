Control.lazysml := true;
datatype lazy 'a stream = Nil | Cons of 'a * 'a stream
fun head (Cons (x, _)) = x;
fun lazy wrong n = n + 1
val lazy number = 3
val same = Nil = Nil
structure S : sig val A : int -> missing end = struct datatype lazy t = A of int end
val a = S.A 1
(* RUN: simile check
type_errors.sml:3:5: warning: this function does not cover every case [missing-case]
3 | fun head (Cons (x, _)) = x;
  |     ^^^^ nothing matches `head ($ Nil)`
type_errors.sml:4:20: error: this does not fit the function's result [type-mismatch]
4 | fun lazy wrong n = n + 1
  |                    ^^^^^ this has type `int`, but `'a susp` is expected
type_errors.sml:5:19: error: this value does not fit its pattern [type-mismatch]
5 | val lazy number = 3
  |          ------   ^ this has type `int`
  |          the pattern has type `'a susp`
type_errors.sml:6:12: error: values of type `'a stream! susp` cannot be compared for equality [no-equality]
6 | val same = Nil = Nil
  |            ^^^ - this needs a type with equality
  |            this has type `'a stream! susp`
hint: one of its constructors holds a type without equality; use pattern matching
type_errors.sml:7:34: error: unbound type `missing` [unbound]
7 | structure S : sig val A : int -> missing end = struct datatype lazy t = A of int end
  |                                  ^^^^^^^
exit: 1 *)
