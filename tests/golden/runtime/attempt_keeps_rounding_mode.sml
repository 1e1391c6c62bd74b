(* A stack overflow leaves the rounding mode as it was. *)
fun deep n : int = 1 + deep (n + 1) * 2
fun show () = print (Bool.toString (IEEEReal.getRoundingMode () = IEEEReal.TO_ZERO) ^ "\n")
val () = (IEEEReal.setRoundingMode IEEEReal.TO_ZERO; show ())
val () = case Simile.attempt (Time.fromSeconds 10) (fn () => deep 0) of Simile.StackOverflow _ => show () | _ => print "?\n"
(* RUN: SIMILE_MAX_STACK=4M simile run
true
true
exit: 0 *)
