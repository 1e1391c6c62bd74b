val a = 1 + "one"
fun unclosed x = (x + 1
val b : string = unclosed 2 + a
fun unended x =
  let
    val y = x
    val wrong = size 1
fun member xs = List.
val text = "unclosed
datatype shape = Circle of | Square of real
fun area (Circle r) = r
  | area (Square side) = side ^ "a"
signature S = sig
  val f : int ->
  val g : int
end
structure A :> S = struct fun f x = x val g = 1 end
val c = (A.f 1 2, A.g ^ text, member [], unended 1)
fun nested x =
  val y = x + 1
  in y end
(* This comment is not closed.
val d = lenght [1]
(* RUN: simile check
syntax_hides_nothing.sml:1:13: error: the operands of `+` have different types [type-mismatch]
1 | val a = 1 + "one"
  |         -   ^^^^^ this has type `string`
  |         this has type `int`
syntax_hides_nothing.sml:3:1: error: expected `)`, found `val` [syntax]
2 | fun unclosed x = (x + 1
  |                  - this `(` has no `)`
3 | val b : string = unclosed 2 + a
  | ^^^
syntax_hides_nothing.sml:8:1: error: expected `in`, found `fun` [syntax]
5 |   let
  |   --- this `let` has no `in`
8 | fun member xs = List.
  | ^^^
syntax_hides_nothing.sml:8:21: error: expected a name after `List.` [syntax]
8 | fun member xs = List.
  |                     ^
hint: a dot joins a structure to its member, with no spaces; a field is `#name record`
syntax_hides_nothing.sml:9:12: error: this string is not closed on its line [unclosed-string]
9 | val text = "unclosed
  |            ^^^^^^^^^
hint: to continue a string, end the line with `\` and start the next with `\`
syntax_hides_nothing.sml:10:28: error: expected a type, found `|` [syntax]
10 | datatype shape = Circle of | Square of real
   |                            ^
hint: `|` goes between constructors, clauses or rules; `orelse` joins conditions
syntax_hides_nothing.sml:15:3: error: expected a type, found `val` [syntax]
15 |   val g : int
   |   ^^^
syntax_hides_nothing.sml:20:3: error: expected an expression, found `val` [syntax]
20 |   val y = x + 1
   |   ^^^
hint: a declaration inside an expression needs `let`, as in `let val y = 1 in y end`
syntax_hides_nothing.sml:22:1: error: this comment is never closed [unclosed-comment]
22 | (* This comment is not closed.
   | ^^ it starts here
hint: comments nest, so each `(*` needs a `*)` of its own
syntax_hides_nothing.sml:23:9: error: unbound value `lenght` [unbound]
23 | val d = lenght [1]
   |         ^^^^^^
hint: did you mean `length`?
exit: 1 *)
