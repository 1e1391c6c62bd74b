structure AtomBinaryMap =
  RedBlackMapFn (type ord_key = Atom.atom
                 val compare = Atom.compare)
