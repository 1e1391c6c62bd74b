(* ORD_MAP's operations, for keys that may have a type parameter. *)
functor TreeMapFn (Key : COMPARABLE) =
struct
  structure Tree = SearchTreeFn (Key)
  open Tree

  val empty = Leaf
  fun insert' ((k, v), m) = insert (m, k, v)
  fun insertWith f = insertWithi (fn (_, old, new) => f (old, new))

  fun lookup (m, key) =
    case find (m, key) of
      SOME v => v
    | NONE => raise LibBase.NotFound

  fun firsti m = if isEmpty m then NONE else SOME (least m)
  fun first m = Option.map #2 (firsti m)
  fun listItems m = foldri (fn (_, v, rest) => v :: rest) [] m
  fun listItemsi m = foldri (fn (k, v, rest) => (k, v) :: rest) [] m

  fun unionWith f = unionWithi (fn (_, a, b) => f (a, b))
  fun intersectWith f = intersectWithi (fn (_, a, b) => f (a, b))
  fun mergeWith f = mergeWithi (fn (_, a, b) => f (a, b))

  fun app f = appi (fn (_, v) => f v)
  fun map f = mapi (fn (_, v) => f v)
  fun foldl f = foldli (fn (_, v, acc) => f (v, acc))
  fun foldr f = foldri (fn (_, v, acc) => f (v, acc))
  fun filter f = filteri (fn (_, v) => f v)
  fun mapPartial f = mapPartiali (fn (_, v) => f v)
  fun exists f = existsi (fn (_, v) => f v)
  fun all f = alli (fn (_, v) => f v)
end
