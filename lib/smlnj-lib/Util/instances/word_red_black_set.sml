structure WordRedBlackSet =
  RedBlackSetFn (type ord_key = word
                 val compare = Word.compare)
