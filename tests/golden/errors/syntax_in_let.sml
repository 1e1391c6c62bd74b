fun f x =
  let
    val a = (x + 
    val b = [1, 2
    val c = 3
  in
    a; c;
  end
(* RUN: simile check
syntax_in_let.sml:4:5: error: expected `)`, found `val` [syntax]
3 |     val a = (x + 
  |             - this `(` has no `)`
4 |     val b = [1, 2
  |     ^^^
syntax_in_let.sml:5:5: error: expected `]`, found `val` [syntax]
4 |     val b = [1, 2
  |             - this `[` has no `]`
5 |     val c = 3
  |     ^^^
syntax_in_let.sml:8:3: error: expected an expression, found `end` [syntax]
8 |   end
  |   ^^^
hint: `;` goes between expressions, and not after the last
exit: 1 *)
