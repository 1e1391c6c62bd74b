open Lazy

fun say s x = (print s; x)

val one = $ (say "one " 1)
val () = print "made "
val $ a = one
val b = SMLofNJ.Susp.force one
val () = print (Int.toString (a + b) ^ "\n")

(* A suspended value is polymorphic. *)
val empty = $ []
val ($ (_ : int list), $ (_ : string list)) = (empty, empty)

(* A rule forces nothing once an earlier part of it has failed. *)
fun first ($ 0, _) = "zero"
  | first (_, ($ 1 | $ 2)) = "small"
  | first ($ n, $ m) = Int.toString (n + m)
val () = print (first ($ 0, $ (raise Div)) ^ " " ^ first ($ 3, $ 2) ^ " " ^ first ($ 3, $ 4) ^ "\n")

(* An exception leaves the suspension as it was. *)
val tries = ref 0
val flaky = $ (tries := !tries + 1; if !tries < 2 then raise Div else !tries)
fun get ($ x) = x
val () = print (Int.toString (get flaky handle Div => get flaky + get flaky) ^ "\n")

exception Late of string susp
val () = (raise Late ($ "late\n")) handle Late ($ s) => print s
val () = app (print o get) (map $ ["as ", "a function\n"])

(* Until it is turned on, `lazy` is a name. *)
fun lazy x = x + 1
val () = print (Int.toString (lazy 1) ^ "\n")
(* RUN: simile run
made one 2
zero small 7
4
late
as a function
2
exit: 0 *)
