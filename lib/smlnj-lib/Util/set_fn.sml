(* Every kind of ordered set is the same balanced tree. *)
functor RedBlackSetFn (K : ORD_KEY) :> ORD_SET where type Key.ord_key = K.ord_key =
struct
  structure Set =
    TreeSetFn (type 'a key = K.ord_key
               val compare = K.compare)
  open Set
  structure Key = K
  type item = K.ord_key
  type set = (item, unit) tree
end
