structure IntHashTable =
  ScalarTableFn (type key = int
                 val toWord = Word.fromInt)
