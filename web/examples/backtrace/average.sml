(* An exception that nothing handles shows the calls that led to it.
   Click a place in the backtrace to go there. *)

exception NoMarks of {student : string}

fun average (student, []) = raise NoMarks {student = student}
  | average (_, marks) = foldl op+ 0 marks div length marks

fun report (student, marks) =
  let val mark = average (student, marks)
  in print (student ^ ": " ^ Int.toString mark ^ "\n") end

val () = report ("Robin", [70, 80, 96])
val () = report ("Mads", [])
