structure IntBinaryMap =
  RedBlackMapFn (type ord_key = int
                 val compare = Int.compare)
