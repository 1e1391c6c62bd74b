fun short (s : WideString.string) = case s of "" => 0 | "a" => 1
fun pair ("b\u0100" : WideString.string, true) = 0
(* RUN: simile check
missing_case_wide.sml:1:37: warning: this match does not cover every case [missing-case]
1 | fun short (s : WideString.string) = case s of "" => 0 | "a" => 1
  |                                     ^^^^^^ nothing matches `"aa"`
missing_case_wide.sml:2:5: warning: this function does not cover every case [missing-case]
2 | fun pair ("b\u0100" : WideString.string, true) = 0
  |     ^^^^ nothing matches `pair ("", _)` or `pair ("b\u0100", false)`
exit: 0 *)
