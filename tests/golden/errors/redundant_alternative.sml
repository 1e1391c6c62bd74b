datatype t = A of int | B of int | C
fun f (A n | B n | A n) = n
  | f C = 0
fun g (A (1 | 2)) = 0
  | g (A (2 | 3) | C) = 1
  | g (_ | B (1 | 2)) = 2
val (A n | B n | B n) = A 1
(* RUN: simile check --default-ann "nonexhaustiveBind ignore"
redundant_alternative.sml:2:20: warning: this alternative can never be reached [redundant-case]
2 | fun f (A n | B n | A n) = n
  |                    ^^^ the patterns before it match all that it does
redundant_alternative.sml:5:11: warning: this alternative can never be reached [redundant-case]
5 |   | g (A (2 | 3) | C) = 1
  |           ^ the patterns before it match all that it does
redundant_alternative.sml:6:12: warning: this alternative can never be reached [redundant-case]
6 |   | g (_ | B (1 | 2)) = 2
  |            ^^^^^^^^^ the patterns before it match all that it does
redundant_alternative.sml:7:18: warning: this alternative can never be reached [redundant-case]
7 | val (A n | B n | B n) = A 1
  |                  ^^^ the patterns before it match all that it does
exit: 0 *)
