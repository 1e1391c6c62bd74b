val half = .5
val greeting = “hello”
(* RUN: simile check
illegal_character.sml:1:12: error: illegal character `.` [illegal-character]
1 | val half = .5
  |            ^
hint: a real needs digits on both sides of its point, as in `1.0` and `0.5`
illegal_character.sml:2:16: error: illegal character `“` [illegal-character]
2 | val greeting = “hello”
  |                ^
hint: strings take plain quotes: `"`
exit: 1 *)
