val a = function x -> x
val b = (function 0 | 1)
val c = (for i = 1 to 10 do print i)
val d = (for i in xs)
(* RUN: simile check
foreign_keywords.sml:1:9: error: `function` is not Standard ML's way to write this [syntax]
1 | val a = function x -> x
  |         ^^^^^^^^
hint: a function without a name is written `fn x => result`
foreign_keywords.sml:2:10: error: `function` is not Standard ML's way to write this [syntax]
2 | val b = (function 0 | 1)
  |          ^^^^^^^^
hint: a function without a name is written `fn x => result`
foreign_keywords.sml:3:10: error: `for` is not Standard ML's way to write this [syntax]
3 | val c = (for i = 1 to 10 do print i)
  |          ^^^
hint: there is no `for`; use `app`, `map`, `foldl` or recursion
foreign_keywords.sml:4:10: error: `for` is not Standard ML's way to write this [syntax]
4 | val d = (for i in xs)
  |          ^^^
hint: there is no `for`; use `app`, `map`, `foldl` or recursion
exit: 1 *)
