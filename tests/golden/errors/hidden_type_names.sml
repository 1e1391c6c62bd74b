(* A type is not called by a name that now means another. *)
type int = string
datatype bool = Yes | No
val a = ("one" : int) + 2
val b : int = 1
val c = if Yes then 1 else 2
(* RUN: simile check
hidden_type_names.sml:4:9: error: `+` cannot take this on its left [type-mismatch]
4 | val a = ("one" : int) + 2
  |         ^^^^^^^^^^^^^ - this needs `Int.int`, `word` or `real`
  |         this has type `int`
expected: Int.int
          ^^^^^^^
   found: string
          ^^^^^^
hint: `^` joins strings
hidden_type_names.sml:5:15: error: this value does not fit its pattern [type-mismatch]
5 | val b : int = 1
  |     -------   ^ this has type `Int.int`
  |     the pattern has type `int`
expected: string
          ^^^^^^
   found: Int.int
          ^^^^^^^
hint: `Int.toString` turns an `int` into a string
hidden_type_names.sml:6:12: error: a condition must be a `Bool.bool` [type-mismatch]
3 | datatype bool = Yes | No
  |          ---- `bool` is declared here
6 | val c = if Yes then 1 else 2
  |            ^^^ this has type `bool`
hint: each `datatype`, each `:>` and each application of a functor makes a new type
exit: 1 *)
