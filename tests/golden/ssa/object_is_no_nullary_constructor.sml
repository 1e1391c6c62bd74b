(* `S s` is held as `s`, so a case for `B` must not take that string for `B`'s number. *)
datatype t = A | B | C | S of string
fun f n =
  let val s = if n < 2 then "abcde" else "a"
  in case S s of A => 0 | B => size s | C => 2 | _ => 10 + size s end
val () = print (Int.toString (f (length (CommandLine.arguments ()))) ^ "\n")
(* RUN: simile run
15
exit: 0 *)
