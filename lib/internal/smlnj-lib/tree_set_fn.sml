(* ORD_SET's operations, for items that may have a type parameter. A set is a map to unit, which
   takes no room in a node. *)
functor TreeSetFn (Key : COMPARABLE) =
struct
  structure Tree = SearchTreeFn (Key)
  open Tree

  val empty = Leaf
  fun singleton x = Tree.singleton (x, ())
  fun add (s, x) = insert (s, x, ())
  fun add' (x, s) = add (s, x)
  fun addList (s, xs) = List.foldl add' s xs

  (* As much of the list as is in order takes linear time. *)
  fun fromList xs =
    let
      (* Adds to `tree`, of the given height, an item and a tree as high, until its height is
         `goal`. An item is taken only if it is below the next. *)
      fun grow (tree, height : int32, goal, items as x :: (rest as y :: _)) =
            if height = goal orelse Key.compare (x, y) <> LESS then (tree, items)
            else if height = 0 then grow (singleton x, 1, goal, rest)
            else
              (case grow (Leaf, 0, height, rest) of
                 (right, rest) => grow (link (tree, x, (), right), height + 1, goal, rest))
        | grow (tree, _, _, items) = (tree, items)
    in
      addList (grow (Leaf, 0, ~1, xs))
    end

  val toList = listKeys
  val listItems = listKeys

  fun subtract (s, x) =
    case findAndRemove (s, x) of
      SOME (rest, ()) => rest
    | NONE => s

  fun subtract' (x, s) = subtract (s, x)
  fun subtractList (s, xs) = List.foldl subtract' s xs
  fun delete (s, x) = #1 (remove (s, x))

  val member = inDomain
  fun minItem s = #1 (least s)
  fun maxItem s = #1 (greatest s)
  fun equal sets = equiv (fn _ => true) sets
  fun compare sets = collate (fn _ => EQUAL) sets
  fun isSubset (a, b) = extends (fn _ => true) (b, a)
  fun union sets = unionWithi ignore sets
  fun intersection sets = intersectWithi ignore sets

  fun combineWith keep =
    mergeWithi (fn (x, a, b) => if keep (x, isSome a, isSome b) then SOME () else NONE)

  fun app f = appi (fn (x, ()) => f x)
  fun foldl f = foldli (fn (x, (), acc) => f (x, acc))
  fun foldr f = foldri (fn (x, (), acc) => f (x, acc))
  fun filter f = filteri (fn (x, ()) => f x)
  fun exists f = existsi (fn (x, ()) => f x)
  fun all f = alli (fn (x, ()) => f x)
  fun find f = findKey (fn (x, ()) => f x)
  fun map f s = foldl (fn (x, image) => add (image, f x)) empty s

  fun mapPartial f s =
    foldl
      (fn (x, image) =>
         case f x of
           SOME y => add (image, y)
         | NONE => image)
      empty s

  fun partition holds s =
    let
      fun walk Leaf = (Leaf, Leaf)
        | walk (Node (_, _, l, x, (), r)) =
            case (walk l, holds x, walk r) of
              ((yes, no), true, (yes', no')) => (link (yes, x, (), yes'), append (no, no'))
            | ((yes, no), false, (yes', no')) => (append (yes, yes'), link (no, x, (), no'))
    in
      walk s
    end
end
