structure WordHashTable =
  ScalarTableFn (type key = word
                 fun toWord (w : word) = w)
