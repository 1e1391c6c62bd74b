structure S = struct
  fun f x =
    let val y = x
    in y
end
val z = 1
(* RUN: simile check
syntax_stolen_end.sml:6:1: error: expected `end`, found `val` [syntax]
3 |     let val y = x
  |     --- this `let` has no `end`
6 | val z = 1
  | ^^^
exit: 1 *)
