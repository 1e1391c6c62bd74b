functor MonoTableFn (Key : HASH_KEY) =
  KeyedTableFn (type 'k key = Key.hash_key
                type 'k methods = unit
                fun hash ((), key) = Key.hashVal key
                fun same ((), a, b) = Key.sameKey (a, b))
