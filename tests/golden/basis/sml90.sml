open SML90

fun say s = output (std_out, s ^ "\n")

val () = say (implode (rev (explode "abc")) ^ chr (ord "A" + 1))
val () = ignore (ord "") handle Ord => say "Ord"
val () = ignore (sqrt ~1.0) handle Sqrt => say "Sqrt"
val () = ignore (ln 0.0) handle Ln => say "Ln"
val () = ignore (valOf Int.maxInt + 1) handle Sum => say "Sum"
val () = ignore (open_in "missing") handle Io message => say message

val out = open_out "text"
val () = (output (out, "xyz"); close_out out; output (out, "more")) handle Io message => say message
val text = open_in "text"
val () = say (lookahead text ^ input (text, 5) ^ lookahead text ^ Bool.toString (end_of_stream text))
(* RUN: simile run
cbaB
Ord
Sqrt
Ln
Sum
Cannot open missing
Output stream is closed
xxyztrue
exit: 0 *)
