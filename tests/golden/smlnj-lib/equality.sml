structure Points =
struct
  type point = int
  val compare = Int.compare
  fun succ x = x + 1
  fun pred x = x - 1
  fun isSucc (a, b) = a + 1 = b
  val minPt = 0
  val maxPt = 99
end
structure S = IntervalSetFn (Points)
structure Q =
  LeftPriorityQFn (type priority = int type item = int val compare = Int.compare fun priority x = x)
fun set points = foldl S.add' S.empty points
val answers =
  [set [3, 1, 2] = S.interval (1, 3), set [1, 3] = S.interval (1, 3),
   #2 (Q.remove (Q.singleton 1)) = Q.empty, Q.singleton 1 = Q.empty]
val () = print (String.concatWith " " (map Bool.toString answers) ^ "\n")
(* RUN: simile run
true false true false
exit: 0 *)
