(* Each file sees those whose tabs come before it. *)

fun serve queue =
  case Queue.pop queue of
    NONE => ()
  | SOME (name, rest) => (print (name ^ "\n"); serve rest)

val () = serve (foldl Queue.push Queue.empty ["first", "second"])
