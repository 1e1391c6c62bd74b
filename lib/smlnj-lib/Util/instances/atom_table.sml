structure AtomTable =
  HashTableFn (type hash_key = Atom.atom
               val hashVal = Atom.hash
               val sameKey = Atom.same)
