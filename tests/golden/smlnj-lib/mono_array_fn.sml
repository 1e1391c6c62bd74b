structure Names = MonoArrayFn (type elem = string)
structure Sort = ArrayQSortFn (Names)
structure Search = BSearchFn (Names)

val names = Names.fromList ["pear", "apple", "fig"]
val () = Sort.sort String.compare names
val () = Names.app (fn name => print (name ^ "\n")) names
val () = print (Bool.toString (Search.bsearch String.compare ("fig", names) = SOME (1, "fig")) ^ "\n")
(* RUN: simile run
apple
fig
pear
true
exit: 0 *)
