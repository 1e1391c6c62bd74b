(* A function has a clause for each shape of its data.
   Remove one, and Simile says which case is missing. *)

datatype 'a tree = Leaf | Node of 'a tree * 'a * 'a tree

fun insert (x, Leaf) = Node (Leaf, x, Leaf)
  | insert (x, Node (left, y, right)) =
      if x < y then Node (insert (x, left), y, right)
      else Node (left, y, insert (x, right))

fun toList Leaf = []
  | toList (Node (left, x, right)) = toList left @ x :: toList right

val sorted = toList (foldl insert Leaf [5, 3, 8, 1, 9, 2])
val () = print (String.concatWith " " (map Int.toString sorted))
