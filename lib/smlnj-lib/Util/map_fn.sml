(* Every kind of ordered map is the same balanced tree. *)
functor RedBlackMapFn (K : ORD_KEY) :> ORD_MAP where type Key.ord_key = K.ord_key =
struct
  structure Map =
    TreeMapFn (type 'a key = K.ord_key
               val compare = K.compare)
  open Map
  structure Key = K
  type 'a map = (K.ord_key, 'a) tree
end
