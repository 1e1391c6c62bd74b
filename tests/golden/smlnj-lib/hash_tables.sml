(* Random operations on hash tables, against an array. *)
structure H = HashTable
val seed = Random.rand (5, 6)
fun below n = Random.randRange (0, n - 1) seed
fun check (what, holds) = if holds then () else raise Fail what
exception Missing

val table : (int, int) H.hash_table = H.mkTable (fn k => Word.fromInt (k mod 50 * 4), op=) (0, Missing)
val model : int option array = Array.array (200, NONE)
fun entries () = Array.foldri (fn (k, SOME v, rest) => (k, v) :: rest | (_, NONE, rest) => rest) [] model
val sorted = ListMergeSort.sort (fn ((a : int, _ : int), (b, _)) => a > b)

fun step _ =
  let
    val (k, v) = (below 200, below 100)
    val old = Array.sub (model, k)
  in
    check ("find", H.find table k = old andalso (SOME (H.lookup table k) handle Missing => NONE) = old);
    case below 100 of
      0 => (H.filter (fn x => x > 20) table; Array.modify (Option.mapPartial (Option.filter (fn x => x > 20))) model)
    | 1 => (H.modify (fn x => x + 1) table; Array.modify (Option.map (fn x => x + 1)) model)
    | 2 => check ("copy", sorted (H.listItemsi (H.copy table)) = entries ())
    | n =>
        if n < 25 then (check ("remove", (SOME (H.remove table k) handle Missing => NONE) = old); Array.update (model, k, NONE))
        else if n < 50 then (H.insertWith op- table (k, v); Array.update (model, k, SOME (case old of SOME x => x - v | NONE => v)))
        else (H.insert table (k, v); Array.update (model, k, SOME v));
    check ("numItems", H.numItems table = length (entries ()))
  end
val () = ignore (List.tabulate (1000, step))
val () = H.appi (fn (k, _) => ignore (H.remove table k)) table
val () = check ("removing while traversing", H.numItems table = 0)

(* Traversals have the order that they have in SML/NJ, also after the table has grown. *)
fun show xs = print (ListFormat.listToString Int.toString xs ^ "\n")
fun filled keys = let val t = IntHashTable.mkTable (0, Missing) in app (fn k => IntHashTable.insert t (k, k)) keys; t end
val small = filled [1, 33, 65, 2, 34, 33, ~1]
val () = show (IntHashTable.listItems small)
val () = show (IntHashTable.fold op:: [] small)
val () = show (IntHashTable.listItems (filled (List.tabulate (36, fn i => 32 * i))))
structure Key = struct type hash_key = int val hashVal = Word.fromInt val sameKey = op= : int * int -> bool end
structure S = HashSetFn (Key)
val () = show (S.toList (S.mkFromList (List.tabulate (40, fn i => 17 * i))))

structure Two = Hash2TableFn (structure Key1 = Key structure Key2 = Key)
val two = Two.mkTable (0, Missing)
val () = app (Two.insert two) [(1, 10, 100), (2, 20, 200), (3, 30, 300)]
val () = show [Two.lookup2 two 20, Two.remove2 two 10, Two.numItems two, Two.lookup1 two 1 handle Missing => 0]
val () = Two.filter (fn v => v > 200) two
val () = show (List.mapPartial (Two.find2 two) [10, 20, 30])

val () = check ("atoms", Atom.same (Atom.atom "bc", Atom.atom' (Substring.substring ("abcd", 1, 2))))
val () = print (String.concatWith " " (map Atom.toString (AtomSet.toList (AtomSet.fromList (map Atom.atom ["a", "b", "hello", "x1"])))) ^ "\n")
(* RUN: simile run
[1,33,65,2,34,~1]
[~1,2,34,1,33,65]
[960,896,832,768,704,640,576,512,448,384,320,256,192,128,64,0,1024,1088,992,928,864,800,736,672,608,544,480,416,352,288,224,160,96,32,1056,1120]
[255,510,187,442,119,374,629,51,306,561,238,493,170,425,102,357,612,34,289,544,221,476,153,408,663,85,340,595,17,272,527,204,459,136,391,646,68,323,578,0]
[200,100,2,0]
[300]
x1 hello a b
exit: 0 *)
