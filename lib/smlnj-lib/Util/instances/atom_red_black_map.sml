structure AtomRedBlackMap =
  RedBlackMapFn (type ord_key = Atom.atom
                 val compare = Atom.compare)
structure AtomMap = AtomRedBlackMap
