structure IntRedBlackSet =
  RedBlackSetFn (type ord_key = int
                 val compare = Int.compare)
