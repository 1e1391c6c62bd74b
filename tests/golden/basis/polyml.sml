datatype tree = Leaf | Node of tree * {key : string} * tree
fun line x = print (PolyML.makestring x ^ "\n")

val () = line (~1, 2.5, #"c", "a\n", 0w255, IntInf.pow (2, 70), ())
val () = line (Node (Leaf, {key = "k"}, Leaf), [SOME (SOME 1), NONE], #[1], ref (fn x => x + 1))
val () = line (List.tabulate (40, fn i => i))
val () = line (Fail "why", Array.array (2, true))
val () = line (PolyML.print 20 + 1)
(* RUN: simile run
(~1,2.5,#"c","a\n",0wxFF,1180591620717411303424,())
(Node (Leaf,{key="k"},Leaf),[SOME (SOME 1),NONE],#[1],ref fn)
[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39]
(Fail "why",[|true,true|])
20
21
exit: 0 *)
