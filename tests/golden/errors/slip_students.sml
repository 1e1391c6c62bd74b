fun both (x, y) = if x > 0 and y > 0 then 1 else 0
fun count xs = case xs of [] = 0 | _ = 1
fun twice x =
  val y = x + 1
  y * 2
fun first [] = NONE
  | first (x :: _) = x
val one = first [1]
fun steps x = if x then print "a"; print "b" else ()
fun guard n = case n of m if m > 0 => 1
fun braces (x) { x = 1 }
datatype tree 'a = Leaf
val range = [1..5]
val typed : [int] = []
val letter = hd "word"
val both = print ("a", "b")
val empty = if length [] then 1 else 0
(* RUN: simile check
slip_students.sml:1:28: error: expected `then`, found `and` [syntax]
1 | fun both (x, y) = if x > 0 and y > 0 then 1 else 0
  |                   --       ^^^
  |                   inside this `if`
hint: to join two conditions, write `andalso`
slip_students.sml:2:30: error: expected `=>`, found `=` [syntax]
2 | fun count xs = case xs of [] = 0 | _ = 1
  |                              ^
hint: `val` and `fun` use `=`; `fn` and `case` use `=>`
slip_students.sml:4:3: error: expected an expression, found `val` [syntax]
4 |   val y = x + 1
  |   ^^^
hint: a declaration inside an expression needs `let`, as in `let val y = 1 in y end`
slip_students.sml:8:17: error: `first` cannot take this argument [type-mismatch]
6 | fun first [] = NONE
  |                ---- `'a option` comes from here
7 |   | first (x :: _) = x
  |                      - `'a option` comes from here
8 | val one = first [1]
  |           ----- ^^^ this has type `int list`
  |           this needs `'a option list`
expected: 'a option list
          ^^^^^^^^^
   found: int list
          ^^^
slip_students.sml:9:34: error: expected `else`, found `;` [syntax]
9 | fun steps x = if x then print "a"; print "b" else ()
  |               --                 ^
  |               this `if` has no `else`
hint: every `if` has an `else`, and a branch of several steps is written `(a; b)`
slip_students.sml:10:27: error: expected `=>`, found `if` [syntax]
10 | fun guard n = case n of m if m > 0 => 1
   |                           ^^
hint: a rule has no guard; use `if` after the `=>`
slip_students.sml:11:16: error: expected `=`, found `{` [syntax]
11 | fun braces (x) { x = 1 }
   |                ^
hint: a function's body follows `=`, with no braces
slip_students.sml:12:15: error: expected `=`, found `'a` [syntax]
12 | datatype tree 'a = Leaf
   |               ^^
hint: type variables come before the name, as in `datatype 'a tree`
slip_students.sml:13:15: error: illegal character `..` [illegal-character]
13 | val range = [1..5]
   |               ^^
hint: there are no ranges; `List.tabulate (n, f)` makes a list
slip_students.sml:14:13: error: expected a type, found `[` [syntax]
14 | val typed : [int] = []
   |             ^
hint: the type of a list is written as in `int list`
slip_students.sml:15:17: error: `hd` cannot take this argument [type-mismatch]
15 | val letter = hd "word"
   |              -- ^^^^^^ this has type `string`
   |              this needs `'a list`
hint: a string is not a list; `explode` makes one of it, and `implode` goes back
slip_students.sml:16:18: error: `print` cannot take this argument [type-mismatch]
16 | val both = print ("a", "b")
   |            ----- ^^^^^^^^^^ this has type `string * string`
   |            this needs `string`
hint: `print` takes one string; `^` joins strings
slip_students.sml:17:16: error: a condition must be a `bool` [type-mismatch]
17 | val empty = if length [] then 1 else 0
   |                ^^^^^^^^^ this has type `int`
hint: a number is not a truth value; compare it, as in `n <> 0`
exit: 1 *)
