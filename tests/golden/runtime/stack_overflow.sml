fun forever n = 1 + forever (1 - n)
val () = TextIO.output (TextIO.stdOut, "buffered\n")
val () = print (Int.toString (forever 0))
(* RUN: SIMILE_MAX_STACK=8M simile run
buffered
error: stack overflow: the program needs more than 8 MiB of stack
  at stack_overflow.sml:1:21 in forever (many times)
  called from stack_overflow.sml:3:31
hint: look for a recursion that never ends, or raise SIMILE_MAX_STACK
exit: 1 *)
