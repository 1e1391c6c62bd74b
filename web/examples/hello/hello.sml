(* This is the real Simile compiler, running in your browser.
   Point at a name to see its type. Ctrl+Enter runs the program. *)

fun greet name = "Hello, " ^ name ^ "!\n"

fun factorial 0 = 1
  | factorial n = IntInf.fromInt n * factorial (n - 1)

val () = print (greet "world")
val () = print ("30! = " ^ IntInf.toString (factorial 30) ^ "\n")
