fun spin n : int = spin (n mod 7 + 1)
fun limit milliseconds f = TimeLimit.timeLimit (Time.fromMilliseconds milliseconds) f ()
fun show f = print ((Int.toString (f ()) handle e => exnName e) ^ "\n")
val () = show (fn () => limit 100000 (fn () => 1))
val () = show (fn () => limit 100000 (fn () => raise Div))
val () = show (fn () => limit 5 (fn () => spin 0 handle _ => 2))
val () = show (fn () => limit 100000 (fn () => limit 5 (fn () => spin 0) handle TimeLimit.TimeOut => 3))
val () = show (fn () => limit 5 (fn () => limit 100000 (fn () => spin 0) handle TimeLimit.TimeOut => 4))
(* RUN: simile run
1
Div
TimeOut
3
TimeOut
exit: 0 *)
