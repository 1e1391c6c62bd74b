structure IntRedBlackSet =
  RedBlackSetFn (type ord_key = int
                 val compare = Int.compare)
structure IntBinarySet = IntRedBlackSet
structure IntListSet = IntRedBlackSet
