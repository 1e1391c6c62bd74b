structure H = HashCons
datatype node = Var of HashConsString.obj | App of term * term | Tuple of term list withtype term = node H.obj
val table = H.new {eq = fn (Var a, Var b) => H.same (a, b)
                         | (App (a, b), App (c, d)) => H.same (a, c) andalso H.same (b, d)
                         | (Tuple a, Tuple b) => ListPair.allEq H.same (a, b)
                         | _ => false}
val var = H.cons1 table (0w3, Var) o HashConsString.mk
val apply = H.cons2 table (0w5, App)
val tuple = H.consList table (0w7, Tuple)

(* Random terms are one object exactly if they are spelled alike. *)
val seed = Random.rand (13, 14)
fun below n = Random.randRange (0, n - 1) seed
fun random depth =
  case (if depth = 0 then 0 else below 3) of
    0 => let val name = Int.toString (below 3) in (var name, name) end
  | 1 => let val ((a, s), (b, t)) = (random (depth - 1), random (depth - 1)) in (apply (a, b), "(" ^ s ^ t ^ ")") end
  | _ => let val parts = List.tabulate (below 3, fn _ => random (depth - 1)) in (tuple (map #1 parts), "[" ^ concat (map #2 parts) ^ "]") end
val terms = List.tabulate (300, fn _ => random 2)
val spellings = ListMergeSort.uniqueSort String.compare (map #2 terms)
val byTerm = foldl HashConsMap.insert' HashConsMap.empty terms
val () = print (Bool.toString (HashConsSet.numItems (HashConsSet.fromList (map #1 terms)) = length spellings
  andalso List.all (fn (term, spelling) => HashConsMap.lookup (byTerm, term) = spelling) terms) ^ "\n")
(* RUN: simile run
true
exit: 0 *)
