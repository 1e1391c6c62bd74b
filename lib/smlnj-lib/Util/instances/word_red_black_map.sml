structure WordRedBlackMap =
  RedBlackMapFn (type ord_key = word
                 val compare = Word.compare)
