val a = if true then 1 else "one"
val b = [1, 2, 3.0]
val c : string = 1
fun d n = if n then n + 1 else 0
val e = case SOME 1 of [] => 0 | _ => 1
fun f 0 = "zero" | f n = n
val g = 1 handle Div => "none"
val h = raise "oops"
val i = 1 andalso true
(* RUN: simile check
type_mismatch.sml:1:29: error: the branches of this `if` have different types [type-mismatch]
1 | val a = if true then 1 else "one"
  |                      -      ^^^^^ this has type `string`
  |                      this has type `int`
type_mismatch.sml:2:16: error: the elements of this list have different types [type-mismatch]
2 | val b = [1, 2, 3.0]
  |          -     ^^^ this has type `real`
  |          this has type `int`
hint: `int` and `real` never mix: `real n` and `round x` convert, and `1.0` is a real constant
type_mismatch.sml:3:18: error: this value does not fit its pattern [type-mismatch]
3 | val c : string = 1
  |     ----------   ^ this has type `int`
  |     the pattern has type `string`
hint: `Int.toString` turns an `int` into a string
type_mismatch.sml:4:21: error: `+` cannot take this on its left [type-mismatch]
4 | fun d n = if n then n + 1 else 0
  |              -      ^ - this needs `int`, `word` or `real`
  |                     this has type `bool`
  |              `bool` comes from here
type_mismatch.sml:5:24: error: this pattern cannot match the value [type-mismatch]
5 | val e = case SOME 1 of [] => 0 | _ => 1
  |              ------    ^^ this has type `'a list`
  |              the value has type `int option`
type_mismatch.sml:6:26: error: this does not fit the function's result [type-mismatch]
6 | fun f 0 = "zero" | f n = n
  |           ------     -   ^ this has type `int`
  |                      `int` comes from here
  |           this has type `string`
hint: `Int.toString` turns an `int` into a string
type_mismatch.sml:7:25: error: a handler must give the type of the expression it guards [type-mismatch]
7 | val g = 1 handle Div => "none"
  |         -               ^^^^^^ this has type `string`
  |         this has type `int`
type_mismatch.sml:8:15: error: only an exception can be raised [type-mismatch]
8 | val h = raise "oops"
  |               ^^^^^^ this has type `string`
type_mismatch.sml:9:9: error: the operands of `andalso` and `orelse` must be `bool`s [type-mismatch]
9 | val i = 1 andalso true
  |         ^ this has type `int`
hint: a number is not a truth value; compare it, as in `n <> 0`
exit: 1 *)
