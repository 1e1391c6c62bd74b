functor ScalarTableFn
  (eqtype key
   val toWord : key -> word) =
  HashTableFn (type hash_key = key
               val hashVal = toWord
               fun sameKey (a : key, b) = a = b)
