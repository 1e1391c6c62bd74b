type count = int
fun twice (n : count) : count = 2 * n
val a = twice "two"
val b = twice 2.0
val c = size (Substring.full "abc")
val d = String.size 3
(* RUN: simile check
type_mismatch_abbreviations.sml:3:15: error: `twice` cannot take this argument [type-mismatch]
2 | fun twice (n : count) : count = 2 * n
  |           ----------- `count` comes from here
3 | val a = twice "two"
  |         ----- ^^^^^ this has type `string`
  |         this needs `count`
expected: int
          ^^^
   found: string
          ^^^^^^
type_mismatch_abbreviations.sml:4:15: error: `twice` cannot take this argument [type-mismatch]
2 | fun twice (n : count) : count = 2 * n
  |           ----------- `count` comes from here
4 | val b = twice 2.0
  |         ----- ^^^ this has type `real`
  |         this needs `count`
expected: int
          ^^^
   found: real
          ^^^^
hint: `int` and `real` never mix: `real n` and `round x` convert, and `1.0` is a real constant
type_mismatch_abbreviations.sml:5:14: error: `size` cannot take this argument [type-mismatch]
5 | val c = size (Substring.full "abc")
  |         ---- ^^^^^^^^^^^^^^^^^^^^^^ this has type `substring`
  |         this needs `string`
expected: string
          ^^^^^^
   found: char VectorSlice.slice
          ^^^^^^^^^^^^^^^^^^^^^^
type_mismatch_abbreviations.sml:6:21: error: `String.size` cannot take this argument [type-mismatch]
6 | val d = String.size 3
  |         ----------- ^ this has type `int`
  |         this needs `string`
hint: `Int.toString` turns an `int` into a string
exit: 1 *)
