structure AtomRedBlackMap =
  RedBlackMapFn (type ord_key = Atom.atom
                 val compare = Atom.compare)
structure AtomBinaryMap = AtomRedBlackMap
structure AtomMap = AtomRedBlackMap
