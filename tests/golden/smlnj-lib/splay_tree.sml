(* Splaying keeps the order of the values, and brings the one sought to the root. *)
open SplayTree
fun values SplayNil = [] | values (SplayObj {left, value, right}) = values left @ value :: values right
fun leaf x = SplayObj {left = SplayNil, value = x, right = SplayNil}
val all = List.tabulate (50, fn i => i)
val seed = Random.rand (1, 1)
fun seek (_, tree) =
  let val key = Random.randRange (0, 49) seed in
    case splay (fn x => Int.compare (x, key), tree) of
      (EQUAL, tree as SplayObj {value, ...}) => if value = key then tree else raise Fail "root"
    | _ => raise Fail "lost"
  end
val () = print (Bool.toString (values (foldl seek (foldl (fn (x, t) => join (t, leaf x)) SplayNil all) all) = all) ^ "\n")
(* RUN: simile run
true
exit: 0 *)
