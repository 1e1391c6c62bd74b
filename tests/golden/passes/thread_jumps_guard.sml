(* Each way into the last match gets its own copy of the test that `v` is a `Text`. *)
datatype t = None | Other | Text of string
datatype box = Empty | Pair of string * t | Box of t
fun measure None = 0
  | measure Other = 1
  | measure (Text s) = 2 + size s
fun f (v, n) =
  case if measure v <= n then Box v else Box v of
    Box w => measure w
  | _ => 4
val cell = ref f
val () = app (fn v => print (Int.toString (!cell (v, 3)) ^ "\n")) [None, Other, Text "abc"]
(* RUN: simile run
0
1
5
exit: 0 *)
