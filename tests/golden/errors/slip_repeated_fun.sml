fun len [] = 0
fun len (_ :: xs) = 1 + len xs
(* RUN: simile check
slip_repeated_fun.sml:1:5: warning: this function does not cover every case [missing-case]
1 | fun len [] = 0
  |     ^^^ nothing matches `len (_ :: _)`
2 | fun len (_ :: xs) = 1 + len xs
  | --- this starts a new function, which hides the first
hint: each further clause of a function starts with `|`
slip_repeated_fun.sml:2:5: warning: this function does not cover every case [missing-case]
2 | fun len (_ :: xs) = 1 + len xs
  |     ^^^ nothing matches `len []`
exit: 0 *)
