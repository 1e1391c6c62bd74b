structure IntRedBlackMap =
  RedBlackMapFn (type ord_key = int
                 val compare = Int.compare)
