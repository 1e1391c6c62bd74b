structure IntBinarySet =
  RedBlackSetFn (type ord_key = int
                 val compare = Int.compare)
